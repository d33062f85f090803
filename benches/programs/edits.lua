local min, byte = math.min, string.byte
local function text(x)
  local letters = ""
  for _ = 1, 1500 do
    x = x * 48271 % 2147483647
    letters = letters .. ("acgt"):sub(x % 4 + 1, x % 4 + 1)
  end
  return letters
end
local function distance(a, b)
  local above = {}
  for j = 0, #b do above[j + 1] = j end
  for i = 1, #a do
    local row = {i}
    for j = 1, #b do
      local change = byte(a, i) == byte(b, j) and 0 or 1
      row[j + 1] = min(above[j] + change, min(above[j + 1], row[j]) + 1)
    end
    above = row
  end
  return above[#above]
end
print(distance(text(1), text(2)))
