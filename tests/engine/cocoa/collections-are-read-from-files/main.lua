-- run: --dialect quick2 --frames 1
print(CCString:createWithContentsOfFile("list.plist"):getCString():sub(1, 6)) -- prints: <plist

local list = CCArray:createWithContentsOfFile("list.plist")
print(list:count(), tolua.cast(list:objectAtIndex(1), "CCString"):intValue()) -- prints: 2 12

local hero = CCDictionary:createWithContentsOfFile("hero.plist")
print(hero:count(), hero:valueForKey("name"):getCString()) -- prints: 3 Luna

local name = hero:objectForKey("name")
hero:setObject(name, "nickname")
print(hero:allKeysForObject(name):count()) -- prints: 2

local copy = CCDictionary:createWithDictionary(hero)
hero:removeObjectForKey("nickname")
hero:removeObjectsForKeys(list)
print(hero:count(), hero:objectForKey("speed"), copy:count()) -- prints: 2 nil 4
hero:removeAllObjects()
print(hero:count()) -- prints: 0
