//! How native classes are declared.

use engine::Generation;

use super::context::{Cx, Fault};
use super::convert::Returned;
use super::ignored::Ignored;

/// Declares a native class, or more members for one.
///
/// ```ignore
/// pub const SPRITE: Class = class! { "cc.Sprite": "cc.Node", |cx, this: Node| {
///     static create(file: Option<String>) => cx.engine().create_sprite(file)?;
///     fn setVisible(visible: bool) => cx.get(this)?.visible = visible;
///     fn getLocalZOrder | getZOrder() => cx.get(this)?.z();
/// }};
/// ```
///
/// The header names the class, or several with `|`, and then its base, or `""` for none. Without
/// the colon, the members join a class whose base is declared elsewhere. `in [Quick2]` before the
/// comma keeps the declaration to some generations. Each generation may be given only one base.
///
/// In a body, `cx` is a [`Cx`] and `this` is the id of a live object of the header's type.
/// Parameters are [`FromLua`](super::convert::FromLua), and the body is a
/// [`Reply`](super::convert::Reply). Neighbours with the same name are overloads. They are tried in
/// order, and the last one's count of arguments is the one that an error asks for.
///
/// A member that starts with `override` stands for a virtual method that 3.x binds only in a base.
/// The class does not hold the name, and the base's function runs this body for its objects.
///
/// A member that lacks the original's effect is marked `#[ignored("why")]`, and one that lacks only
/// some of it `#[partly_ignored("why")]`. A call then gives a warning; see [`Ignored`]. A condition
/// after the reason, as in `#[ignored("why", if on)]`, spares the calls that lose nothing.
macro_rules! class {
    (
        $($class:literal)|+ $(: $base:literal)? $(in [$($generation:ident),+])?,
        |$cx:ident, $this:ident: $type:ty| {$(
            $(#[$mark:ident($reason:expr $(, if $is_lost:expr)?)])?
            $kind:ident $($name:ident)|+ ($($parameter:ident: $parameter_type:ty),* $(,)?)
                => $body:expr;
        )*}
    ) => {{
        use $crate::class;
        class::Class {
            names: &[$($class),+],
            base: class!(@optional $($base)?),
            generations: class!(@optional $(&[$(::engine::Generation::$generation),+])?),
            ignored: None,
            members: &[$(class::Member {
                names: &[$(stringify!($name)),+],
                parameters: concat!(
                    $(stringify!($parameter), ":", stringify!($parameter_type), ";"),*
                ),
                ignored: class!(@optional $(class!(@$mark $reason))?),
                is_static: class!(@is_static $kind),
                is_override: class!(@is_override $kind),
                fewest: 0 $(+ <$parameter_type as $crate::FromLua>::FEWEST)*,
                most: 0 $(+ <$parameter_type as $crate::FromLua>::MOST)*,
                body: |$cx| {
                    let $this: ::engine::Id<$type> = $cx.this();
                    let _ = $this;
                    $(let $parameter = <$parameter_type as $crate::FromLua>::take($cx)?;)*
                    $($cx.is_ignored = class!(@condition $($is_lost)?);)?
                    let reply = $body;
                    $crate::Reply::reply(reply, $cx)
                },
            }),*],
        }
    }};
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
    (@ignored $reason:expr) => { $crate::Ignored { reason: $reason, is_partial: false } };
    (@partly_ignored $reason:expr) => { $crate::Ignored { reason: $reason, is_partial: true } };
    (@condition) => { true };
    (@condition $condition:expr) => { $condition };
    (@is_static static) => { true };
    (@is_static fn) => { false };
    (@is_static override) => { false };
    (@is_override override) => { true };
    (@is_override $other:ident) => { false };
}

/// One use of [`class!`].
pub struct Class {
    pub names: &'static [&'static str],
    /// `None` where this only adds members.
    pub base: Option<&'static str>,
    /// `None` for all.
    pub generations: Option<&'static [Generation]>,
    /// Set where no member of the declaration has any effect.
    pub ignored: Option<Ignored<'static>>,
    pub members: &'static [Member],
}

impl Class {
    /// The same members and base, declared for other classes in other generations.
    pub const fn also_for(
        self,
        names: &'static [&'static str],
        generations: &'static [Generation],
    ) -> Self {
        Self { names, generations: Some(generations), ..self }
    }

    /// The same declaration, for a class on which none of its members has any effect.
    pub const fn ignored(self, reason: &'static str) -> Self {
        Self { ignored: Some(Ignored { reason, is_partial: false }), ..self }
    }

    pub fn is_in(&self, generation: Generation) -> bool {
        self.generations.is_none_or(|generations| generations.contains(&generation))
    }

    /// Each function, as the overloads that make it up.
    pub fn functions(&self) -> impl Iterator<Item = &'static [Member]> + use<> {
        self.members.chunk_by(|a, b| a.names.first() == b.names.first())
    }
}

/// A function of a class, or one overload of it.
pub struct Member {
    pub names: &'static [&'static str],
    /// As declared: `name:Type;` for each.
    pub parameters: &'static str,
    pub ignored: Option<Ignored<'static>>,
    /// Whether it is called on the class rather than on an object.
    pub is_static: bool,
    pub is_override: bool,
    /// The range of the count of its arguments, leaving out `self`.
    pub fewest: usize,
    pub most: usize,
    pub body: fn(&mut Cx) -> Result<Returned, Fault>,
}
