//! Works through a stream of jobs on several threads, and delivers the results in order.
//!
//! Each thread reads a batch, works on it and delivers it, so no thread only serves the others.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::cli::console::{CommandResult, Failure};
use crate::progress::Progress;

pub const LARGEST_BATCH: usize = 512;
/// The jobs that each thread may be ahead of the slowest one, which bounds the memory.
const LEAD: u64 = 16 * LARGEST_BATCH as u64;
/// A batch that takes longer than this is split up, so that slow jobs spread over the threads.
const SLICE: Duration = Duration::from_millis(20);

pub trait Jobs: Send {
    type Job: Send;

    /// Adds up to `most` jobs, and fewer rather than wait for input. None means the end.
    fn fill(&mut self, batch: &mut Vec<Self::Job>, most: usize);
}

struct Queue<S: Jobs> {
    /// Absent while a thread reads from it, and once it has ended.
    source: Option<S>,
    /// The rest of the batches that were too slow, by the index of their first job.
    returned: BTreeMap<u64, Vec<S::Job>>,
    read: u64,
    delivered: u64,
    ended: bool,
    failure: Option<Failure>,
}

struct Outbox<R, D> {
    /// Results that wait for earlier ones, with the number of their jobs.
    waiting: BTreeMap<u64, (u64, R)>,
    next: u64,
    deliver: D,
}

struct Pipeline<'a, S: Jobs, R, D> {
    queue: Mutex<Queue<S>>,
    changed: Condvar,
    outbox: Mutex<Outbox<R, D>>,
    lead: u64,
    progress: &'a Progress,
}

/// Runs `work` on every job. It adds to the results of a batch, and says whether the job was of a
/// kind that may be slow. After a failure, `progress` is cancelled and no more is delivered.
pub fn run<S: Jobs, R: Default + Send>(
    source: S,
    work: impl Fn(S::Job, &mut R) -> Result<bool, Failure> + Sync,
    deliver: impl FnMut(R) -> CommandResult + Send,
    progress: &Progress,
) -> CommandResult {
    let threads = rayon::current_num_threads();
    let (source, returned) = (Some(source), BTreeMap::new());
    let queue = Queue { source, returned, read: 0, delivered: 0, ended: false, failure: None };
    let pipeline = Pipeline {
        queue: Mutex::new(queue),
        changed: Condvar::new(),
        outbox: Mutex::new(Outbox { waiting: BTreeMap::new(), next: 0, deliver }),
        lead: LEAD * threads as u64,
        progress,
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, the others do the work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || pipeline.serve(&work));
        }
        pipeline.serve(&work);
    });
    lock(&pipeline.queue).failure.take().map_or(Ok(()), Err)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Jobs, R: Default, D: FnMut(R) -> CommandResult> Pipeline<'_, S, R, D> {
    fn serve(&self, work: &impl Fn(S::Job, &mut R) -> Result<bool, Failure>) {
        while let Some((first, batch)) = self.next_batch() {
            if let Err(failure) = self.process(first, batch, work) {
                lock(&self.queue).failure.get_or_insert(failure);
                self.progress.cancel();
                self.changed.notify_all();
            }
        }
    }

    fn next_batch(&self) -> Option<(u64, Vec<S::Job>)> {
        let mut queue = lock(&self.queue);
        loop {
            if queue.failure.is_some() || (queue.ended && queue.delivered == queue.read) {
                return None;
            } else if let Some(returned) = queue.returned.pop_first() {
                return Some(returned);
            }
            let has_room = queue.read - queue.delivered < self.lead;
            let Some(mut source) = queue.source.take_if(|_| has_room) else {
                queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            let first = queue.read;
            drop(queue);
            // Batches begin small, so that a short file of slow puzzles is shared from the start.
            let most = (1 + first / 8).min(LARGEST_BATCH as u64) as usize;
            let mut batch = Vec::with_capacity(most);
            source.fill(&mut batch, most);
            queue = lock(&self.queue);
            queue.read += batch.len() as u64;
            queue.ended = batch.is_empty();
            queue.source = Some(source).filter(|_| !batch.is_empty());
            self.changed.notify_all();
            if !batch.is_empty() {
                return Some((first, batch));
            }
        }
    }

    fn process(
        &self,
        first: u64,
        batch: Vec<S::Job>,
        work: &impl Fn(S::Job, &mut R) -> Result<bool, Failure>,
    ) -> CommandResult {
        let (began, mut results, mut done) = (Instant::now(), R::default(), 0u64);
        let mut jobs = batch.into_iter();
        for job in jobs.by_ref() {
            let may_be_slow = work(job, &mut results)?;
            done += 1;
            // Reading the clock after each would cost the quickest jobs a tenth of their time.
            if (may_be_slow || done.is_multiple_of(32)) && began.elapsed() > SLICE {
                break;
            }
        }
        let mut next = first + done;
        while jobs.len() > 0 {
            let part: Vec<_> = jobs.by_ref().take(done.min(8) as usize).collect();
            let length = part.len() as u64;
            lock(&self.queue).returned.insert(next, part);
            next += length;
            self.changed.notify_all();
        }
        self.deliver(first, done, results)
    }

    fn deliver(&self, first: u64, count: u64, results: R) -> CommandResult {
        let outbox = &mut *lock(&self.outbox);
        outbox.waiting.insert(first, (count, results));
        while let Some((count, results)) = outbox.waiting.remove(&outbox.next) {
            (outbox.deliver)(results)?;
            outbox.next += count;
        }
        lock(&self.queue).delivered = outbox.next;
        self.changed.notify_all();
        Ok(())
    }
}
