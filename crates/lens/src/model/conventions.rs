//! The fields in which class libraries keep their own records.

/// On an instance, its class.
pub const CLASS: &str = "class";

/// On a class, its parent.
pub const PARENT: &str = "super";

/// On a class of Penlight, its parent.
pub const OTHER_PARENT: &str = "_base";

/// On a class of stock cocos2d-x, the list of its parents. If there are several, its `__index`
/// function searches them in this order.
pub const PARENTS: &str = "__supers";

/// On a class of cocos2d-x or quick, its name. A native instance in quick has a copy.
pub const CLASS_NAME: &str = "__cname";

/// Where other libraries keep a class's name. Many tables that are no classes have one too.
pub const PLAIN_NAME: &str = "name";

/// Where Lua's own convention and Penlight keep a class's name.
pub const LIBRARY_NAMES: [&str; 2] = ["__name", "_name"];

/// Fields of middleclass and 30log, whose classes have their names in `PLAIN_NAME`.
pub const NAMED_CLASS_MARKS: [&str; 2] = [INSTANCE_METHODS, "__subclasses"];

/// On a class of cocos2d-x or quick, the function that makes the native object of an instance.
pub const NATIVE_FACTORY: &str = "__create";

/// On a class of middleclass, the table that holds the methods of its instances.
pub const INSTANCE_METHODS: &str = "__instanceDict";

/// Where libraries keep the methods of a class's instances, if not in the class.
pub const METHOD_TABLES: [&str; 3] = [INSTANCE_METHODS, "__base", "prototype"];

/// What libraries call the function that fills in a new instance.
pub const CONSTRUCTORS: [&str; 7] =
    ["ctor", "initialize", "init", "__init", "_init", "constructor", "new"];

/// Whether a key is one that class libraries use for themselves.
pub fn is_bookkeeping(key: &str) -> bool {
    key.starts_with("__") || key.starts_with('.') || matches!(key, CLASS | PARENT | "new")
}

/// Whether a field ties its table to a class or a parent, and so is no name for what it holds.
pub fn is_tie(key: &str) -> bool {
    matches!(key, CLASS | PARENT | OTHER_PARENT | "__index" | "__newindex")
}
