local settings = { volume = 5 }
local Player = class("Player", settings)

settings.volume = 9
print(Player.volume)

print(pcall(Player.new))
