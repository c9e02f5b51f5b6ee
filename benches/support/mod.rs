//! What the benchmarks of the real program share.

/// The CPU seconds and the peak megabytes of a running process, from Linux's /proc.
pub fn usage(process: u32) -> Option<(f64, f64)> {
    const TICKS_A_SECOND: f64 = 100.0;
    let read = |name| std::fs::read_to_string(format!("/proc/{process}/{name}")).ok();
    let (stat, status) = (read("stat")?, read("status")?);
    let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    let ticks: f64 = user_and_system.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<f64>>()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some((ticks / TICKS_A_SECOND, kibibytes * 1024.0 / 1e6))
}
