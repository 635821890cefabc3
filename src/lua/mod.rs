//! Lua 5.1. Knows nothing of cocos2d-x.

pub mod number;
