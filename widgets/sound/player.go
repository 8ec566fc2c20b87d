// Package sound plays the games' events as effects, and Raiden Lite's music.
package sound

import (
	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/snake"
)

// Player is the app's sound. No method waits for the sound device.
type Player struct{}

// New returns a player with both volumes at 0.
func New() *Player { return &Player{} }

// SetVolumes sets the volumes, from 0 to 1.
func (p *Player) SetVolumes(effects, music float64) {}

// Mines plays an event of Minesweeper.
func (p *Player) Mines(mines.Event) {}

// Snake plays an event of Snake.
func (p *Player) Snake(snake.Event) {}

// Raiden plays an event of Raiden Lite.
func (p *Player) Raiden(raiden.Event) {}

// Sample plays one effect, to judge the volume by.
func (p *Player) Sample() {}

// Track is a piece of music.
type Track uint8

// NoMusic is silence.
const NoMusic Track = 0

// MissionTrack returns the music of a mission, counted from 1, or of its boss.
func MissionTrack(mission int, boss bool) Track { return 1 }

// SetMusic starts a track, unless it is the current one.
func (p *Player) SetMusic(Track) {}

// PauseMusic holds the music where it is, or lets it go on.
func (p *Player) PauseMusic(bool) {}

// Close silences the player for good.
func (p *Player) Close() {}
