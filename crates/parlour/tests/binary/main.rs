//! The real binary, as its users meet it. Every server is a process of the test's own, on a loopback port.

mod access;
mod anagrams;
mod api;
mod backups;
mod classic;
mod cli;
#[cfg(target_os = "linux")]
mod department;
mod desktop;
mod faults;
mod format;
#[cfg(unix)]
mod hosting;
mod https;
mod join;
mod language;
mod limits;
mod lists;
mod live;
mod media;
mod operator;
mod pages;
mod postgres;
mod repeats;
mod secrets;
mod signing_in;
mod storage;
mod support;
mod terminal;
mod translations;
