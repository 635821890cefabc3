-- run: --dialect quick2
local director = CCDirector:sharedDirector()
print(director:getProjection() == kCCDirectorProjection2D) -- prints: true
director:setProjection(kCCDirectorProjection3D)
print(director:getProjection() == kCCDirectorProjection3D) -- prints: true
