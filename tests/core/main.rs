//! The library's behaviour, tested through its public interface.

mod rules;
mod support;
