local action = cc.DelayTime:create(1)
for _ = 1, 60 do
    action = cc.Spawn:create(action, action) -- error: too many parts in one action (the limit is 500000)
end
