//! Sets of integers that are compact whether they are dense or sparse.

use std::cmp::Ordering;
use std::ops::{BitAnd, BitXor, BitXorAssign, Range};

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
        Self::from_words(members.into_iter().map(Word::single).collect())
    }
}

impl BitXor for &Bits {
    type Output = Bits;

    fn bitxor(self, other: Self) -> Bits {
        let (mut left, mut right) = (self.words(), other.words());
        let mut words = Vec::with_capacity(left.len().max(right.len()) + 2);
        while let ([first, left_rest @ ..], [second, right_rest @ ..]) = (left, right) {
            let word;
            (word, left, right) = match first.key.cmp(&second.key) {
                Ordering::Less => (*first, left_rest, right),
                Ordering::Greater => (*second, left, right_rest),
                Ordering::Equal => {
                    (Word { key: first.key, bits: first.bits ^ second.bits }, left_rest, right_rest)
                }
            };
            if word.bits != 0 {
                words.push(word);
            }
        }
        words.extend_from_slice(left);
        words.extend_from_slice(right);
        // Thousands of large sets can be alive at once, and the budget counts only what is used.
        if words.capacity() > words.len() + words.len() / 8 + 64 {
            words.shrink_to_fit();
        }
        Bits { words }
    }
}

impl BitXorAssign<&Self> for Bits {
    fn bitxor_assign(&mut self, other: &Self) {
        // A small change must not cost a copy of a large set.
        if other.words.len() <= 2 {
            other.words.iter().for_each(|&word| self.toggle_word(word));
        } else {
            *self = &*self ^ other;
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
