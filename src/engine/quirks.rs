/// Which engine to behave as, where they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generation {
    /// quick-cocos2d-x 2.2.6.
    Quick2,
    /// quick-cocos2d-x 3.3.
    Quick3,
    /// Stock cocos2d-x 3.5 to 3.17.
    Cocos3,
}
