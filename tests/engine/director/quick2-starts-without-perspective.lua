-- run: --dialect quick2
local director = CCDirector:sharedDirector()
print(director:getProjection()) -- prints: 0
director:setProjection(kCCDirectorProjection3D)
print(director:getProjection()) -- prints: 1
