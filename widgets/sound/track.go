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

// The tracks of the missions come first, then those of their bosses.
const (
	firstMissionTrack Track = 1
	firstBossTrack          = firstMissionTrack + raiden.Missions
)

// MissionTrack returns the music of a mission, or of its boss. Missions count from 1, and on through later laps.
func MissionTrack(mission int, boss bool) Track {
	index := Track((max(mission, 1) - 1) % raiden.Missions)
	if boss {
		return firstBossTrack + index
	}
	return firstMissionTrack + index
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
	case t >= firstBossTrack:
		return music.Boss(int(t - firstBossTrack))
	case t >= firstMissionTrack:
		return music.Mission(int(t - firstMissionTrack))
	default:
		return nil
	}
}
