local layer = cc.Layer:create()
assert(tolua.type(layer) == "cc.Layer" and tolua.type({}) == "table" and tolua.type(1) == "number")
assert(tolua.iskindof(layer, "cc.Node") and tolua.iskindof(layer, "cc.Ref"))
assert(not tolua.iskindof(layer, "cc.Scene"))
assert(not tolua.isnull(layer) and tolua.isnull({}) and tolua.isnull(nil))

assert(tolua.cast(layer, "cc.Node") == layer and tolua.type(layer) == "cc.Layer")
assert(tolua.cast(layer, "cc.Menu") == layer and tolua.type(layer) == "cc.Menu")
assert(not pcall(layer.isEnabled, layer))

print(select(2, pcall(tolua.setpeer, {}, {}))) -- prints: Invalid argument #1 to setpeer: userdata expected.
