-- The scene transitions that `display` knows by name.

---By name in upper case: the class, and the default of the third argument if `create` takes one.
---@type table<string, { class: table, detail: any }>
local transitions = {}

local WITHOUT_DETAIL = [[CrossFade FadeBL FadeDown FadeTR FadeUp JumpZoom MoveInB MoveInL MoveInR
    MoveInT RotoZoom ShrinkGrow SlideInB SlideInL SlideInR SlideInT SplitCols SplitRows
    TurnOffTiles ZoomFlipAngular]]

for name in WITHOUT_DETAIL:gmatch("%a+") do
    transitions[name:upper()] = { class = cc["Transition" .. name] }
end

for name, detail in pairs({
    Fade = cc.c3b(0, 0, 0),
    FlipAngular = cc.TRANSITION_ORIENTATION_LEFT_OVER,
    FlipX = cc.TRANSITION_ORIENTATION_LEFT_OVER,
    FlipY = cc.TRANSITION_ORIENTATION_UP_OVER,
    ZoomFlipX = cc.TRANSITION_ORIENTATION_LEFT_OVER,
    ZoomFlipY = cc.TRANSITION_ORIENTATION_UP_OVER,
    PageTurn = false,
}) do
    transitions[name:upper()] = { class = cc["Transition" .. name], detail = detail }
end

return transitions
