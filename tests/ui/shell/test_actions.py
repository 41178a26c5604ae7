def test_no_key_is_bound_twice(player):
    keys = [key.toString() for action in player.window.do.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
