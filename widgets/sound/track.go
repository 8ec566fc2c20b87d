package sound

import (
	"recess/games/raiden"
	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/music"
)

// Track is a piece of music. Two that are equal are the same piece.
type Track uint8

// NoMusic is silence.
const NoMusic Track = 0

// The tracks of the missions come first, then those of their bosses, their rests and their set pieces.
const (
	firstMissionTrack  Track = 1
	firstBossTrack           = firstMissionTrack + raiden.Missions
	firstRestTrack           = firstBossTrack + raiden.Missions
	firstSetPieceTrack       = firstRestTrack + raiden.Missions
)

// MissionTrack returns the music of a mission, or of its boss. Missions count from 1, and on through later laps.
func MissionTrack(mission int, boss bool) Track {
	index := Track((max(mission, 1) - 1) % raiden.Missions)
	if boss {
		return firstBossTrack + index
	}
	return firstMissionTrack + index
}

// RaidenTrack returns the music for a game as it stands.
func RaidenTrack(game *raiden.Game) Track {
	s := game.Status()
	usual := MissionTrack(s.Mission, false)
	switch scene := game.Route().Scene; {
	case s.Phase == raiden.BossFight && s.MidBoss: // another tune than the boss's, and never the last one's
		return MissionTrack((s.Mission-1)%raiden.Missions%3+2, true)
	case s.Phase == raiden.BossFight:
		return MissionTrack(s.Mission, true)
	case s.Phase == raiden.Waves && (scene == raiden.SetPiece || s.Course == raiden.ScoreAttack):
		return usual - firstMissionTrack + firstSetPieceTrack
	case s.Phase == raiden.Waves && scene == raiden.Rest:
		return usual - firstMissionTrack + firstRestTrack
	case s.Phase == raiden.Waves || s.Phase == raiden.Ending:
		return usual
	default:
		return NoMusic
	}
}

// SetMusic starts a track from its beginning, unless it is the current one. It repeats until another is set.
func (p *Player) SetMusic(track Track) {
	if track != p.track {
		p.track = track
		p.mixer.SetSong(track.song())
	}
}

// PauseMusic holds the music where it is, or lets it go on. A pause outlasts a change of track.
func (p *Player) PauseMusic(paused bool) { p.mixer.PauseSong(paused) }

func (t Track) song() *mixer.Song {
	switch {
	case t >= firstSetPieceTrack:
		return music.SetPiece(int(t - firstSetPieceTrack))
	case t >= firstRestTrack:
		return music.Rest(int(t - firstRestTrack))
	case t >= firstBossTrack:
		return music.Boss(int(t - firstBossTrack))
	case t >= firstMissionTrack:
		return music.Mission(int(t - firstMissionTrack))
	default:
		return nil
	}
}
