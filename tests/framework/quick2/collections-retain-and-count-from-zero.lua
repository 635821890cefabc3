-- run: --dialect quick2
local first, second, array = CCNode:create(), CCNode:create(), CCArray:create()
array:addObject(second)
array:insertObject(first, 0)
assert(array:objectAtIndex(0) == first and array:indexOfObject(second) == 1)
assert(first:retainCount() == 2)
array:exchangeObjectAtIndex(0, 1)
array:removeLastObject()
assert(first:retainCount() == 1 and array:lastObject() == second and array:count() == 1)

local dictionary = CCDictionary:create()
dictionary:setObject(CCString:create("12.5px"), "width")
dictionary:setObject(CCInteger:create(3), "count")
assert(dictionary:valueForKey("width"):intValue() == 12)
assert(dictionary:valueForKey("absent"):getCString() == "")
assert(dictionary:allKeys():objectAtIndex(1):getCString() == "count")

array:objectAtIndex(1) -- error: index out of range
