//! The allocator.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// A move makes many small allocations, and the system's allocator took a quarter of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const GIVE_BACK_EVERY: Duration = Duration::from_secs(5);

/// Left alone, the allocator waits a second before it frees a page. A large markbook then takes nearly twice the memory.
pub(crate) fn free_pages_at_once() {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
}

/// For a thread that is about to rest. Left alone, the allocator keeps what a crowd needed long after it has gone.
pub(crate) fn give_back() {
    thread_local! {
        static LAST_TIME: Cell<Instant> = Cell::new(Instant::now());
    }
    if LAST_TIME.get().elapsed() > GIVE_BACK_EVERY {
        mimalloc::collect(true);
        LAST_TIME.set(Instant::now());
    }
}
