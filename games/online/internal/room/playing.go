package room

// Playing returns the game of the match that is on, if any.
func (r *Room) Playing() (game string, playing bool) {
	r.do(func() {
		if playing = r.playing(); playing {
			game = r.latest.game.Name
		}
	})
	return game, playing
}
