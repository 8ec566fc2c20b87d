package snake

import (
	"errors"
	"fmt"
	"time"
)

const (
	// RulesVersion is the version of the rules that a Config with no Rules gets. It stays 1: see LatestRules.
	RulesVersion = 1
	// MaxPlayers is the most players that one board holds.
	MaxPlayers = 4
	// MaxRounds is the most rounds that a match has.
	MaxRounds = 15
)

// The terms of version 1 of the rules. [Game.Terms] gives those of any game.
const (
	// Levels is the number of built-in levels in a pack.
	Levels = 12
	// Lives is how many a player starts a game or a round with.
	Lives = 3
	// LevelGoal is the score within a level that clears it in Classic, and
	// that splits the snake in Two Hands.
	LevelGoal = 200
	// HalfGoal is the score that each half needs after the split.
	HalfGoal = 70
	// RoundTime is the longest that the snakes move in one round.
	RoundTime = 4 * time.Minute
)

// Mode says what clears a level.
type Mode uint8

// The modes.
const (
	Classic  Mode = iota // one snake, to LevelGoal
	TwoHands             // at LevelGoal the snake splits, and each half needs HalfGoal
)

// Speed is the pace of a game.
type Speed uint8

// The speeds.
const (
	Normal Speed = iota
	Relaxed
	Fast // from version 2 of the rules
)

// Config is all that sets one game apart from another at its start. Its zero
// value is Classic for one player, from the first level to the last.
type Config struct {
	Seed  uint64
	Mode  Mode
	Speed Speed
	// Players is 1 to MaxPlayers. Zero means one.
	Players int
	// Rounds, up to MaxRounds, makes the game a match: its rounds are on one
	// level or a Tour, and the board stops for no crash or split. Zero means one round for
	// several players, and no match for a single one.
	Rounds int
	// Level is where the game starts, from 1 to Levels. Zero means the first.
	Level int
	// Practice starts every level of Two Hands at the split.
	Practice bool
	// Custom, from ParseLevel, is played in the place of Level and at its pace.
	// No level follows it.
	Custom *Board
	// Rules is the version of the rules, up to LatestRules. Zero means version 1.
	Rules int

	// The fields below take version 2 of the rules.

	// Pack is the one that Level belongs to.
	Pack Pack
	// Single ends a game of one player after Level.
	Single bool
	// Tour plays each round of a match on the pack's next level and at its pace. The first follows the last.
	Tour bool
	// Endless makes a game of one life on a board of this size, which is won by filling
	// it: with one snake in Classic, or with two in Two Hands. Walls close its edges.
	Endless Size
	Walls   bool
}

// withDefaults keeps version 1 as zero, so that a game's Config still equals one written without Rules.
func (c Config) withDefaults() Config {
	if c.Rules == RulesVersion {
		c.Rules = 0
	}
	if c.Players == 0 {
		c.Players = 1
	}
	if c.Level == 0 {
		c.Level = 1
	}
	if c.Rounds == 0 && c.Players > 1 {
		c.Rounds = 1
	}
	return c
}

func (c Config) validate(rules *ruleset) error {
	switch {
	case c.Mode >= rules.modes:
		return fmt.Errorf("unknown mode %d", c.Mode)
	case int(c.Speed) >= len(rules.moveMillis):
		return fmt.Errorf("unknown speed %d", c.Speed)
	case !within(c.Players, 1, MaxPlayers):
		return fmt.Errorf("%d players, but a game takes 1 to %d", c.Players, MaxPlayers)
	case !within(c.Rounds, min(c.Players-1, 1), MaxRounds):
		return fmt.Errorf("%d rounds, but a match has 1 to %d", c.Rounds, MaxRounds)
	case int(c.Pack) >= len(rules.packs):
		return fmt.Errorf("unknown pack %d", c.Pack)
	case !within(c.Level, 1, len(rules.packs[c.Pack])):
		return fmt.Errorf("level %d, but the levels are 1 to %d", c.Level, len(rules.packs[c.Pack]))
	case c.Practice && c.Mode != TwoHands:
		return errors.New("only Two Hands has a split to practise")
	case c.Custom != nil && c.Players > c.Custom.Seats():
		return fmt.Errorf("%d players, but the level has room for %d", c.Players, c.Custom.Seats())
	}
	return c.validateKind(rules)
}

func (c Config) validateKind(rules *ruleset) error {
	endless := Config{Seed: c.Seed, Mode: c.Mode, Speed: c.Speed, Rules: c.Rules, Endless: c.Endless, Walls: c.Walls}
	switch {
	case rules.version == 1 && (c.Single || c.Tour || c.Endless != 0):
		return errors.New("single levels, tours and Endless take version 2 of the rules")
	case rules.version == 1 && c.Custom != nil && c.Custom.fixtures() != c.Custom.obstacles:
		return errors.New("portals and gates take version 2 of the rules")
	case c.Single && c.Rounds > 0:
		return errors.New("a match is not a single level")
	case c.Tour && (c.Rounds == 0 || c.Custom != nil):
		return errors.New("only a match on built-in levels can tour them")
	case c.Endless > Large:
		return fmt.Errorf("unknown size %d", c.Endless)
	case c.Endless == 0 && c.Walls:
		return errors.New("only Endless has walls to choose")
	case c.Endless != 0 && c.withDefaults() != endless.withDefaults():
		return errors.New("a game of Endless has one player and no levels")
	}
	return nil
}
