package snakescreen

import (
	"recess/app/internal/kit/prefs"
	"recess/games/snake"
	"recess/games/snake/bot"
)

// settings is all that the start screen remembers. Its JSON form is part of the stored format.
type settings struct {
	Mode          snake.Mode  `json:"mode"`
	Speed         snake.Speed `json:"speed"`
	PracticeLevel int         `json:"practice-level"`
	Match         matchSetup  `json:"match"`
	// Pack is that of the map and of practice, and Level the one chosen on the map.
	Pack    snake.Pack   `json:"pack"`
	Level   int          `json:"level"`
	Endless endlessSetup `json:"endless"`
}

var stored = prefs.Setting[settings]{Key: "snake.settings", Default: settings{
	Mode: snake.TwoHands, PracticeLevel: 1,
	Match: matchSetup{Mode: snake.TwoHands, People: 1, Bots: 3, Strength: bot.Easy, Level: 1, Rounds: 3},
}}

func clamp(n, least, most int) int { return min(max(n, least), most) }

// mended brings every value into its range, whatever was stored.
func (s settings) mended() settings {
	s.Mode, s.Speed = min(s.Mode, snake.TwoHands), min(s.Speed, snake.Fast)
	s.Pack, s.Level, s.Endless = min(s.Pack, snake.Packs-1), clamp(s.Level, 1, snake.Levels), s.Endless.mended()
	s.PracticeLevel = clamp(s.PracticeLevel, 1, snake.Levels)
	s.Match = s.Match.fitted(snake.MaxPlayers, snake.MaxPlayers)
	return s
}
