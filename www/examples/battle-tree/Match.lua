-- A plain table of methods. It is no class, and has no ctor.
local template = {}

local Match = {}

-- Halves the players until every leaf has at most two.
function Match.build(players)
    -- This looks like a copy of the template. It is an empty table that chains to it.
    local match = class("Match", template)
    if #players <= 2 then
        match.players, match.height = players, 0
        match.winner = #players == 1 and players[1] or nil
        return match
    end

    local half = math.floor(#players / 2)
    match.left = Match.build({ unpack(players, 1, half) })
    match.right = Match.build({ unpack(players, half + 1) })
    match.height = math.max(match.left.height, match.right.height) + 1
    return match
end

function template:isLeaf()
    return self.left == nil
end

function template:getPlayers()
    if self:isLeaf() then
        return self.players[1], self.players[2]
    end
    return self.left.winner, self.right.winner
end

function template:isReady()
    local first, second = self:getPlayers()
    return first ~= nil and second ~= nil and self.winner == nil
end

function template:findReady(found)
    if self:isReady() then
        table.insert(found, self)
    elseif not self:isLeaf() then
        self.left:findReady(found)
        self.right:findReady(found)
    end
    return found
end

function template:play()
    local first, second = self:getPlayers()
    self.winner = math.random(first.skill + second.skill) <= first.skill and first or second
end

return Match
