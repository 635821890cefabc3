//! The node tree and all that moves it. Knows no Lua values and no browser.
