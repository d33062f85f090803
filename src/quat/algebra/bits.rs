//! Sets of integers that are compact whether they are dense or sparse.

use std::ops::{BitAnd, BitXorAssign, Range};

use super::ones;

/// The members from `64 * key` to `64 * key + 63`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    pub key: u64,
    pub bits: u64,
}

impl Word {
    pub fn single(member: u64) -> Self {
        Self { key: member / 64, bits: 1 << (member % 64) }
    }

    pub fn members(self) -> impl Iterator<Item = u64> {
        ones(self.bits).map(move |bit| self.key * 64 + bit as u64)
    }
}

/// A bitset that stores only its words that are not zero, in order. It is a vector over GF(2).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits {
    words: Vec<Word>,
}

impl Bits {
    /// The sum of words in any order, so a member that comes twice cancels.
    pub(super) fn from_words(mut words: Vec<Word>) -> Self {
        // The stable sort merges runs, which is how the callers' words come.
        words.sort_by_key(|word| word.key);
        words.dedup_by(|next, kept| {
            let same = next.key == kept.key;
            kept.bits ^= if same { next.bits } else { 0 };
            same
        });
        words.retain(|word| word.bits != 0);
        Self { words }
    }

    /// Takes words that are in order, with different keys, and none of them zero.
    pub(super) fn from_ordered(words: Vec<Word>) -> Self {
        debug_assert!(words.is_sorted_by(|left, right| left.key < right.key));
        Self { words }
    }

    /// The union of words in any order.
    pub(super) fn union_of(mut words: Vec<Word>) -> Self {
        words.sort_by_key(|word| word.key);
        let union = |same: &[Word]| Word {
            key: same[0].key,
            bits: same.iter().fold(0, |bits, word| bits | word.bits),
        };
        Self { words: words.chunk_by(|left, right| left.key == right.key).map(union).collect() }
    }

    pub(super) fn words(&self) -> &[Word] {
        &self.words
    }

    /// The stored words whose keys are in the range.
    pub(super) fn words_in(&self, keys: Range<u64>) -> &[Word] {
        let position = |key| self.words.partition_point(|word| word.key < key);
        &self.words[position(keys.start)..position(keys.end)]
    }

    pub(super) fn word(&self, key: u64) -> u64 {
        self.position(key).map_or(0, |index| self.words[index].bits)
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.bits.count_ones() as usize).sum()
    }

    pub fn contains(&self, member: u64) -> bool {
        let word = Word::single(member);
        self.word(word.key) & word.bits != 0
    }

    /// The members, smallest first.
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.words.iter().flat_map(|word| word.members())
    }

    /// The members of a set of variables, smallest first.
    pub fn indexes(&self) -> impl Iterator<Item = usize> {
        self.iter().map(|member| member as usize)
    }

    pub fn first(&self) -> Option<u64> {
        self.iter().next()
    }

    pub fn toggle(&mut self, member: u64) {
        self.toggle_word(Word::single(member));
    }

    fn position(&self, key: u64) -> Result<usize, usize> {
        self.words.binary_search_by_key(&key, |word| word.key)
    }

    /// Puts each word before the one that now has its index. The indexes must be in order.
    fn insert_all(&mut self, missing: &[(usize, Word)]) {
        let mut end = self.words.len();
        if self.words.capacity() < end + missing.len() {
            // Doubling would waste too much where a thousand large sets are alive at once.
            self.words.reserve_exact(missing.len() + end / 8);
        }
        self.words.resize(end + missing.len(), Word { key: 0, bits: 0 });
        for (earlier, &(index, word)) in missing.iter().enumerate().rev() {
            self.words.copy_within(index..end, index + earlier + 1);
            self.words[index + earlier] = word;
            end = index;
        }
    }

    fn toggle_word(&mut self, word: Word) {
        match self.position(word.key) {
            Ok(index) if self.words[index].bits == word.bits => _ = self.words.remove(index),
            Ok(index) => self.words[index].bits ^= word.bits,
            Err(index) => self.words.insert(index, word),
        }
    }
}

impl FromIterator<u64> for Bits {
    /// A member that comes twice cancels.
    fn from_iter<I: IntoIterator<Item = u64>>(members: I) -> Self {
        let mut words: Vec<Word> = Vec::new();
        for word in members.into_iter().map(Word::single) {
            match words.last_mut() {
                Some(last) if last.key == word.key => last.bits ^= word.bits,
                _ => words.push(word),
            }
        }
        Self::from_words(words)
    }
}

impl BitXorAssign<&Self> for Bits {
    /// Works in place, because two dense sets mostly have the same keys.
    fn bitxor_assign(&mut self, other: &Self) {
        // A small change must not cost a pass over a large set.
        if other.words.len() <= 2 {
            return other.words.iter().for_each(|&word| self.toggle_word(word));
        }
        let (mut index, mut emptied, mut missing) = (0, false, Vec::new());
        for word in &other.words {
            while self.words.get(index).is_some_and(|own| own.key < word.key) {
                index += 1;
            }
            match self.words.get_mut(index) {
                Some(own) if own.key == word.key => {
                    own.bits ^= word.bits;
                    emptied |= own.bits == 0;
                    index += 1;
                }
                _ => missing.push((index, *word)),
            }
        }
        self.insert_all(&missing);
        if emptied {
            self.words.retain(|word| word.bits != 0);
            // The budget counts only the words in use.
            self.words.shrink_to(2 * self.words.len() + 16);
        }
    }
}

impl BitAnd for &Bits {
    type Output = Bits;

    fn bitand(self, other: Self) -> Bits {
        let (short, long) =
            if self.words.len() <= other.words.len() { (self, other) } else { (other, self) };
        let common = |word: &Word| Word { key: word.key, bits: word.bits & long.word(word.key) };
        Bits { words: short.words.iter().map(common).filter(|word| word.bits != 0).collect() }
    }
}
