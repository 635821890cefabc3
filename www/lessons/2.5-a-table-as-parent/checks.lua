return {
    dialect = "quick3",
    {
        title = {
            en = "A player can be made, and keeps its song",
            zh = "可以创建播放器，并记住歌曲",
        },
        probe = 'return Player.new("Moonlight").song',
        gives = "Moonlight",
    },
    {
        title = { en = "Its volume still follows the settings", zh = "音量仍然跟随 settings" },
        probe = [[
            local player = Player.new("Tide")
            settings.volume = 2
            return player.volume
        ]],
        gives = "2",
    },
}
