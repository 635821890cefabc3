return {
    dialect = "quick3",
    {
        title = {
            en = "Each player keeps its own song",
            zh = "每个播放器都记住自己的歌曲",
        },
        probe = [[
            local one = Player.new("Moonlight")
            local other = Player.new("Tide")
            return one.song, other.song
        ]],
        gives = "Moonlight, Tide",
    },
    {
        title = {
            en = "A player's volume still follows the settings",
            zh = "音量仍然跟随 settings",
        },
        probe = [[
            local player = Player.new("Tide")
            settings.volume = 2
            return player.volume
        ]],
        gives = "2",
    },
}
