-- error: too many bytes in a name (the limit is 1024)
cc.Sprite:create(("x"):rep(1025))
