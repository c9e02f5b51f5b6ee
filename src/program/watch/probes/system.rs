//! What std does not offer: a file as memory, the end of a family of processes, and a count of memory.
#![allow(unsafe_code, reason = "these are calls to the operating system")]

use std::fs::File;
use std::io;
use std::sync::atomic::AtomicU64;

use crate::protocol::GAUGE_BYTES;

/// The gauges, and the room for the tape. Call it only once.
pub fn map(file: &File) -> io::Result<(&'static [AtomicU64], &'static mut [u8])> {
    let length = file.metadata()?.len() as usize;
    let room = length.checked_sub(GAUGE_BYTES).ok_or(io::ErrorKind::InvalidData)?;
    let start = native::map(file, length).ok_or_else(io::Error::last_os_error)?;
    // SAFETY: `length` bytes start there, on a page's edge, and stay for good. The two do not overlap.
    Ok(unsafe {
        let gauges = std::slice::from_raw_parts(start.cast(), GAUGE_BYTES / 8);
        (gauges, std::slice::from_raw_parts_mut(start.add(GAUGE_BYTES), room))
    })
}

pub use native::{end_family, found_family};

#[cfg(unix)]
mod native {
    use std::ffi::{c_int, c_long};
    use std::os::fd::AsRawFd;

    unsafe extern "C" {
        fn mmap(
            at: *mut u8,
            size: usize,
            access: c_int,
            how: c_int,
            file: c_int,
            from: c_long,
        ) -> *mut u8;
        safe fn kill(process: c_int, signal: c_int) -> c_int;
    }

    pub fn map(file: &std::fs::File, length: usize) -> Option<*mut u8> {
        const READ_AND_WRITE: c_int = 3;
        const SHARED: c_int = 1;
        // SAFETY: it asks for new memory, anywhere.
        let start = unsafe {
            mmap(std::ptr::null_mut(), length, READ_AND_WRITE, SHARED, file.as_raw_fd(), 0)
        };
        (start as isize != -1).then_some(start)
    }

    /// `watch` has made this process the leader of a group.
    pub fn found_family() {}

    pub fn end_family() {
        const KILL: c_int = 9;
        kill(-(std::process::id() as c_int), KILL);
    }
}

#[cfg(windows)]
mod native {
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::raw::HANDLE;
    use std::ptr::null;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn CreateFileMappingW(
            file: HANDLE,
            security: *const u8,
            access: u32,
            high: u32,
            low: u32,
            name: *const u16,
        ) -> HANDLE;
        fn MapViewOfFile(mapping: HANDLE, access: u32, high: u32, low: u32, size: usize)
        -> *mut u8;
        fn CreateJobObjectW(security: *const u8, name: *const u16) -> HANDLE;
        fn SetInformationJobObject(job: HANDLE, class: i32, limits: *const u32, size: u32) -> i32;
        fn AssignProcessToJobObject(job: HANDLE, process: HANDLE) -> i32;
        fn GetCurrentProcess() -> HANDLE;
    }

    pub fn map(file: &std::fs::File, length: usize) -> Option<*mut u8> {
        const PAGE_READ_WRITE: u32 = 4;
        const MAP_WRITE: u32 = 2;
        // SAFETY: it asks for new memory, anywhere. A mapping that failed gives no view.
        let start = unsafe {
            let mapping =
                CreateFileMappingW(file.as_raw_handle(), null(), PAGE_READ_WRITE, 0, 0, null());
            MapViewOfFile(mapping, MAP_WRITE, 0, 0, length)
        };
        (!start.is_null()).then_some(start)
    }

    /// Puts this process, and all that it will start, in a job that ends when it does.
    pub fn found_family() {
        const EXTENDED_LIMITS: i32 = 9;
        const KILL_ON_CLOSE: u32 = 0x2000;
        #[repr(C, align(8))]
        struct Limits([u32; if cfg!(target_pointer_width = "64") { 36 } else { 28 }]);
        let mut limits = Limits([0; _]);
        // The flags come after two times of 8 bytes.
        limits.0[4] = KILL_ON_CLOSE;
        // SAFETY: `limits` is as large as the system's structure, and no other pointer is ours.
        unsafe {
            let job = CreateJobObjectW(null(), null());
            SetInformationJobObject(
                job,
                EXTENDED_LIMITS,
                limits.0.as_ptr(),
                size_of::<Limits>() as u32,
            );
            AssignProcessToJobObject(job, GetCurrentProcess());
        }
    }

    pub fn end_family() {}
}

/// A program can have only one allocator.
#[cfg(not(feature = "own-allocator"))]
mod memory {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use crate::protocol::{MOST_MEMORY_BYTES, Verdict};

    struct Counting(AtomicUsize);

    #[global_allocator]
    static ALLOCATOR: Counting = Counting(AtomicUsize::new(0));

    impl Counting {
        fn take(&self, bytes: usize) {
            if self.0.fetch_add(bytes, Relaxed).saturating_add(bytes) > MOST_MEMORY_BYTES {
                // Ending may need a little more.
                self.0.store(MOST_MEMORY_BYTES / 2, Relaxed);
                crate::gauges::stop(Verdict::TooMuchMemory);
            }
        }
    }

    // SAFETY: each request is passed on to the system's allocator unchanged.
    unsafe impl GlobalAlloc for Counting {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            self.take(layout.size());
            unsafe { System.alloc(layout) }
        }

        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            self.take(layout.size());
            unsafe { System.alloc_zeroed(layout) }
        }

        unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            self.0.fetch_sub(layout.size(), Relaxed);
            self.take(size);
            unsafe { System.realloc(old, layout, size) }
        }

        unsafe fn dealloc(&self, old: *mut u8, layout: Layout) {
            self.0.fetch_sub(layout.size(), Relaxed);
            unsafe { System.dealloc(old, layout) }
        }
    }
}
