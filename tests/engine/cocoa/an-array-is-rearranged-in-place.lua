-- run: --dialect quick2 --frames 1
local letters = {}
local function arrayOf(word)
    local array = CCArray:createWithCapacity(#word)
    for letter in word:gmatch(".") do
        letters[letter] = letters[letter] or CCString:create(letter)
        array:addObject(letters[letter])
    end
    return array
end
local function spelt(array)
    local word = ""
    for index = 0, array:count() - 1 do
        word = word .. tolua.cast(array:objectAtIndex(index), "CCString"):getCString()
    end
    return word
end

local array = CCArray:createWithArray(arrayOf("abcdefgh"))
array:reverseObjects()
array:exchangeObject(letters.a, letters.h)
print(spelt(array)) -- prints: agfedcbh
array:removeObject(letters.g)
array:removeObjectAtIndex(1)
print(spelt(array), array:containsObject(letters.g)) -- prints: aedcbh false

-- The fast removals fill the gap with the last item.
array:fastRemoveObjectAtIndex(0)
array:fastRemoveObject(letters.e)
print(spelt(array)) -- prints: hbdc
array:replaceObjectAtIndex(1, letters.a)
array:removeObjectsInArray(arrayOf("dh"))
array:reduceMemoryFootprint()
print(spelt(array), spelt(tolua.cast(array:copy(), "CCArray"))) -- prints: ac ac

-- Only as many items are compared as the first array has, and strings are compared by their text.
print(array:isEqualToArray(arrayOf("acb")), array:isEqualToArray(arrayOf("ab"))) -- prints: true false
print(arrayOf("a"):isEqualToArray(CCArray:createWithObject(CCString:create("a")))) -- prints: true
array:removeAllObjects()
print(array:count()) -- prints: 0

local set = CCSet:create()
set:addObject(letters.a)
set:addObject(letters.a)
print(set:count(), set:anyObject() == letters.a) -- prints: 1 true
