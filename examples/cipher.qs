# A home-made cipher, and how little it takes to break it.
# It scrambles 12 letters, held as 48 digits in base 4. That makes 4^48 possible messages.

let letters = " abcdefghijklmnopqrstuvwxyz".chars()
let size = 48

fn digits(text) {
  let result = []
  for letter in text.chars() {
    let code = 0
    while letters[code] != letter { code += 1 }
    for shift in [6, 4, 2, 0] { result.push(code >> shift & 3) }
  }
  result
}

fn text(digits) {
  let codes = (0..<size).step(4).map(fn(i) { int(digits[i..<i + 4].join(""), base=4) })
  codes.map(fn(code) { letters[code] }).join("")
}

# Each round stirs every digit into two others, then mixes in a digit of the key.
let key = [3, 1, 0, 2, 2, 1, 3]
let cipher = quat size {
  for round in 1..8 {
    for i in 0..<size {
      addv i i ((i + round) % size)
      xorv i i ((i + 5 * round + 1) % size)
      addc i i key[(i + round) % len(key)]
    }
  }
}

let secret = cipher.run(digits("meet at noon"))
print("{len(cipher)} instructions turn the message into {secret.join("")}")

# It looks strong. One changed letter changes about three digits in four...
let other = cipher.run(digits("meet at moon"))
let changed = secret.zip(other).filter(fn(pair) { pair[0] != pair[1] })
print("\"moon\" for \"noon\" changes {len(changed)} of the {size} digits")

# ...and over all messages, each digit takes each value equally often.
let fair = cipher.distribution().all(fn(counts) { min(counts) == max(counts) })
print("every digit is unbiased: {fair}")

# But whoever has the program can run it backwards, without trying a single message.
print("messages that give this secret: {cipher.count(secret)}")
print("it is \"{text(cipher.find(secret))}\"")

# Had the last eight digits been smudged, there would be more to choose from.
print("with eight digits lost: {cipher.count(secret[0..<size - 8] + [nil] * 8)} messages")
