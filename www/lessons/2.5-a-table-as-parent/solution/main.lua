local settings = { volume = 5 }
local Player = class("Player", settings)

function Player:ctor(song)
    self.song = song
end

settings.volume = 9
print(Player.volume)

print(pcall(Player.new))
