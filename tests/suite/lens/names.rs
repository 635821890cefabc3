//! Every table has one name, whichever way its classes are made.

use lens::objects::DiagramQuery;
use project::Dialect::Plain;
use project::Language;

use super::Lens;
use super::picture::finish;

/// The cards on the route of `expression`, as "name role".
fn route(source: &str, expression: &str) -> Vec<String> {
    let (_, lookup) = finish(source, Plain, expression);
    lookup.hops.iter().map(|hop| format!("{} {:?}", hop.card.name, hop.card.role)).collect()
}

const PROTOTYPES: &str = r#"local Shape = {}
function Shape:new()
    self.__index = self
    return setmetatable({}, self)
end
function Shape:area() end
local Square = Shape:new()
local tile = Square:new()
tile:area()"#;

#[test]
fn a_class_goes_by_its_variable_and_an_instance_by_its_class() {
    assert_eq!(route(PROTOTYPES, "tile:area"), ["Square #1 Object", "Square Class", "Shape Class"]);
}

#[test]
fn a_class_keeps_its_name_after_its_file_has_run() {
    let source = r#"local Animal = {}
Animal.__index = Animal
function Animal:eat() end
local Dog = setmetatable({}, Animal)
Dog.__index, Dog.eat = Dog, Animal.eat
function Dog:bark() end
local Puppy = setmetatable({}, Dog)
Puppy.__index = Puppy
local function subclass(parent)
    local c = setmetatable({}, parent)
    c.__index = c
    function c:new() return setmetatable({}, c) end
    return c
end
local Runt = subclass(Puppy)
rex = Runt:new()
"#;
    for ending in ["", "return Runt", "return print()", "error('stop')"] {
        let mut lens = Lens::open(&format!("{source}{ending}"), Plain);
        lens.play_to(0);
        let hops = lens.session.ask("rex.fly", None, Language::En).lookup.unwrap().hops;
        let names: Vec<_> = hops.into_iter().map(|hop| hop.card.name).collect();
        assert_eq!(names, ["Runt #1", "Runt", "Puppy", "Dog", "Animal"], "{ending}");
    }
}

#[test]
fn a_class_that_no_variable_holds_goes_by_its_parent() {
    let source = r#"local Dog = {}
Dog.__index = Dog
do
    local nameless = setmetatable({}, Dog)
    nameless.__index = nameless
    rex = setmetatable({}, nameless)
end"#;
    let mut lens = Lens::open(source, Plain);
    lens.play_to(0);
    let hops = |language| lens.session.ask("rex.fly", None, language).lookup.unwrap().hops;
    assert_eq!(hops(Language::En)[1].card.name, "Dog’s subclass");
    assert_eq!(hops(Language::Zh)[1].card.name, "Dog 的子类");
}

#[test]
fn a_library_may_keep_the_name_in_the_class_and_the_methods_apart() {
    let source = r#"local function class(name)
    local methods = { speak = print }
    methods.__index = methods
    return { name = name, __instanceDict = methods }
end
local kinds = { class("Dog") }
local rex = setmetatable({ class = kinds[1] }, kinds[1].__instanceDict)
local speak = rex.speak"#;
    assert_eq!(route(source, "rex.speak"), ["Dog #1 Object", "Dog’s methods Class"]);
}

#[test]
fn a_name_copied_from_a_parent_is_not_the_childs() {
    let source = r#"local base = { _name = "Animal", legs = 4 }
base.__index = base
local Cat = setmetatable({ _name = base._name, _base = base }, base)
Cat.__index = Cat
local legs = Cat.legs"#;
    assert_eq!(route(source, "Cat.legs"), ["Cat Class", "Animal Class"]);
}

#[test]
fn a_list_is_no_class_and_a_nameless_table_is_described() {
    let source = "local days = setmetatable({}, { __index = { 'Mon' } })\nlocal first = days[1]";
    assert_eq!(route(source, "days[1]"), ["days Table", "days’s __index Table"]);
}

#[test]
fn objects_and_variables_use_the_names_of_the_route() {
    let (mut lens, _) = finish(PROTOTYPES, Plain, "tile:area");
    let diagram = lens.session.objects(&DiagramQuery::default(), Language::En);
    let cards: Vec<_> =
        diagram.cards.iter().map(|it| format!("{} {:?}", it.name, it.kind)).collect();
    assert_eq!(cards, ["Shape Class", "Square Class", "Square #1 Instance"]);
    let values: Vec<_> = lens.session.stack()[0].locals.iter().map(|it| it.value.clone()).collect();
    assert_eq!(values, ["Shape", "Square", "Square #1"]);
}

#[test]
fn neither_a_subclass_nor_its_instance_takes_a_number_from_the_class() {
    let source = "local Dog = {}
Dog.__index = Dog
function Dog:speak() end
local Puppy = setmetatable({}, Dog)
Puppy.__index = Puppy
local pup = setmetatable(setmetatable({}, Dog), Puppy)
local rex = setmetatable({}, Dog)
rex:speak()";
    assert_eq!(route(source, "rex:speak"), ["Dog #1 Object", "Dog Class"]);
}
