local Actor = class("Actor", cc.mvc.ModelBase)
Actor.schema = clone(cc.mvc.ModelBase.schema)
Actor.schema.level = { "number", 1 }
Actor.schema.bag = { "table", { "map" } }
Actor.schema.alive = { "boolean", false }
Actor.schema.born = { "number", os.time }

local ada, nameless = Actor.new({ id = "ada", level = "7", unknown = 1 }), Actor.new()
assert(ada:getId() == "ada" and ada.level_ == 7 and ada.unknown_ == nil and ada.alive_ == false)
assert(ada.bag_[1] == "map" and ada.bag_ ~= nameless.bag_ and ada.born_ == os.time())
assert(ada:isValidId() and not nameless:isValidId() and ada.dispatchEvent)
assert(ada:setProperties({}).level_ == 7 and ada:getProperties().id == "ada")
assert(table.nums(ada:getProperties({ "id", "level" }, { "id" })) == 1)
assert(select(2, pcall(nameless.getId, nameless)):find("Actor:getId() - invalid id", 1, true))

ada:setProperties({ id = 5 }) -- error: Actor:setProperties() - type mismatch, id expected string, actual is number
