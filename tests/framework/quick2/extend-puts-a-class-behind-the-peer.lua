-- run: --dialect quick2
local plain, sprite = display.newNode(), CCSpriteExtend.extend(CCSprite:create())
assert(tolua.getpeer(plain) == nil)

function CCNodeExtend:kind()
    return tolua.type(self)
end

print(sprite:kind()) -- prints: CCSprite
assert(getmetatable(tolua.getpeer(sprite)) == CCSpriteExtend)
assert(plain.kind == nil)

-- From now on `display` extends what it makes, as 2.2.1's does.
print(display.newLayer():kind()) -- prints: CCLayer
