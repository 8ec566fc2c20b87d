package sound

import (
	"recess/games/raiden"
	"recess/widgets/sound/internal/mixer"
	"recess/widgets/sound/internal/synth"
)

// stereoWidth is the pan at the field's edges. A sound in one ear alone is tiring on headphones.
const stereoWidth = 0.6

// placedEffects come from where their event happened. What repeats for as long as a key is held is the quietest.
var placedEffects = map[raiden.EventKind]*mixer.Effect{
	raiden.VulcanFired:     effect(80*ms, slide(synth.Pulse, 0.06, 50*ms, c6, c4+7)),
	raiden.LaserFired:      effect(90*ms, slide(synth.Saw, 0.05, 110*ms, c6+4, c6), slide(synth.Sine, 0.05, 110*ms, c4+4, c4)),
	raiden.MissileLaunched: effect(250*ms, rush(0.16, 200*ms, 900, 2)),
	raiden.RocketLaunched:  effect(250*ms, rush(0.3, 260*ms, 400, 2)),
	raiden.MissileExploded: effect(110*ms, blast(0.12, 150*ms)),
	raiden.BombDropped:     effect(0, slide(synth.Saw, 0.14, 500*ms, c6, c3), blast(0.5, 1500*ms), after(300*ms, blast(0.3, 1200*ms))),
	raiden.ShieldLost:      effect(0, rush(0.4, 150*ms, 8000, -1), repeated(3, 90*ms, slide(synth.Square, 0.17, 70*ms, c6+6, c5))),
	raiden.FighterLost:     effect(0, blast(0.5, 1100*ms), slide(synth.Saw, 0.18, 800*ms, c5+7, c2+7)),
	raiden.FighterReturned: effect(0, slide(synth.Triangle, 0.25, 350*ms, c4, c6)),

	raiden.ArcFired:           effect(90*ms, slide(synth.Saw, 0.04, 110*ms, c5+7, c6+2), rush(0.05, 90*ms, 5000, 0.5)),
	raiden.ChargeReady:        effect(0, slide(synth.Sine, 0.14, 140*ms, c6, c7)),
	raiden.ChargeFired:        effect(0, slide(synth.Saw, 0.2, 320*ms, c6+7, c3), rush(0.35, 300*ms, 5000, -3)),
	raiden.Grazed:             effect(60*ms, rush(0.14, 35*ms, 9000, 0.5), slide(synth.Sine, 0.05, 30*ms, c7+7, c7+9)),
	raiden.QuickKill:          effect(100*ms, chime(0.2, 50*ms, c6+4, c6+11)),
	raiden.FormationDestroyed: effect(100*ms, chime(0.18, 40*ms, c6, c6+4, c6+7)),
	raiden.SecretFound:        effect(0, chime(0.22, 60*ms, c6, c6+5, c6+9, c7, c7+5)),
	raiden.ChainBroken:        effect(0, slide(synth.Square, 0.13, 120*ms, c5, c4+10), after(130*ms, slide(synth.Square, 0.13, 260*ms, c4+6, c4))),
	raiden.HitCounted:         effect(0, rush(0.3, 120*ms, 8000, -1), slide(synth.Square, 0.17, 140*ms, c5+6, c4)),
	raiden.AmbushWarned:       effect(700*ms, repeated(2, 160*ms, slide(synth.Square, 0.14, 110*ms, c5+2, c5+9))),

	raiden.EnemyFired:    effect(160*ms, slide(synth.Triangle, 0.1, 70*ms, c5, c4)),
	raiden.EnemyHit:      effect(70*ms, rush(0.12, 25*ms, 6000, -1)),
	raiden.AttackWarned:  effect(300*ms, repeated(3, 100*ms, slide(synth.Square, 0.15, 60*ms, c6+6, c6+7))),
	raiden.BulletCleared: effect(70*ms, slide(synth.Sine, 0.07, 40*ms, c7, c7+7)),

	raiden.BossFired:         effect(180*ms, slide(synth.Square, 0.07, 100*ms, c4+2, c3)),
	raiden.BossHit:           effect(90*ms, slide(synth.Triangle, 0.07, 30*ms, c6+10, c6+8), rush(0.08, 20*ms, 6000, -1)),
	raiden.BossPartDestroyed: effect(100*ms, blast(0.42, 800*ms)),
	raiden.BossEnraged:       effect(0, slide(synth.Saw, 0.2, 800*ms, c2+7, c4), slide(synth.Saw, 0.2, 800*ms, c3+1, c4+6)),
	raiden.BossDestroyed:     effect(0, repeated(5, 570*ms, blast(0.35, 500*ms)), after(230*ms, repeated(5, 530*ms, blast(0.22, 300*ms)))),
	raiden.BossExploded:      effect(0, blast(0.48, 2200*ms)),
	raiden.BossWithdrew:      effect(0, slide(synth.Saw, 0.18, 1500*ms, c4, c2), rush(0.4, 1500*ms, 1500, -3)),
}

// announcements have no place.
var announcements = map[raiden.EventKind]*mixer.Effect{
	raiden.TargetMet:        effect(0, chime(0.25, 90*ms, c6, c6+7, c6, c6+7)),
	raiden.BossAnnounced:    effect(0, repeated(4, 650*ms, slide(synth.Saw, 0.25, 500*ms, c4+5, c5+2))),
	raiden.MissionCleared:   effect(0, fanfare(120*ms, c4+7, c5, c5+4, c5+7, c5+5, c5+9, c6)),
	raiden.TallyCounted:     effect(0, chime(0.2, 40*ms, c6+7, c7)),
	raiden.EndingStarted:    effect(0, fanfare(220*ms, c5, c5+7, c5+5, c5+4, c5+2, c5+9, c5+7, c5+5, c5+4, c5+7, c6, c6+2, c6+4)),
	raiden.GameOver:         effect(0, after(700*ms, fanfare(240*ms, c5+4, c5, c4+9, c4+8, c4+9))),
	raiden.Continued:        effect(0, fanfare(80*ms, c4+9, c5+4, c5+9)),
	raiden.LifeEarned:       lifeBonus,
	raiden.CourseFinished:   effect(0, fanfare(130*ms, c5, c5+4, c5+7, c6, c5+7, c6+4)),
	raiden.PracticeFinished: effect(0, fanfare(110*ms, c5+7, c5+4, c6)),
}

var (
	gunBonus     = effect(0, chime(0.22, 45*ms, c5, c5+4, c5+7, c6, c6+4))
	lifeBonus    = effect(0, fanfare(70*ms, c5+5, c6, c5+9, c6+2, c6, c6+5))
	missileBonus = effect(0, chime(0.22, 45*ms, c5+2, c5+7, c5+9, c6+2))

	bonusEffects = map[raiden.BonusKind]*mixer.Effect{
		raiden.VulcanBonus: gunBonus,
		raiden.LaserBonus:  gunBonus,
		raiden.HomingBonus: missileBonus,
		raiden.RocketBonus: missileBonus,
		raiden.BombBonus:   effect(0, chime(0.28, 70*ms, c4+7, c5+2, c5+7)),
		raiden.ShieldBonus: effect(0, slide(synth.Triangle, 0.22, 250*ms, c5, c6+7), after(200*ms, chime(0.2, 80*ms, c6+7))),
		raiden.LifeBonus:   lifeBonus,
		raiden.ArcBonus:    gunBonus,
		raiden.Medal:       effect(60*ms, chime(0.17, 40*ms, c6+9, c7+2)),
	}

	airBlast    = effect(70*ms, blast(0.22, 280*ms))
	groundBlast = effect(90*ms, blast(0.3, 500*ms))
	heavyBlast  = effect(120*ms, blast(0.4, 800*ms))
)

// Raiden plays an event of Raiden Lite.
func (p *Player) Raiden(event raiden.Event) {
	pan := stereoWidth * min(max(2*float64(event.Pos.X)/raiden.Width-1, -1), 1)
	switch event.Kind {
	case raiden.BonusCollected:
		p.play(bonusEffect(event), pan)
	case raiden.EnemyDestroyed:
		p.play(blastOf(event.Enemy), pan)
	default:
		p.play(placedEffects[event.Kind], pan)
		p.play(announcements[event.Kind], 0)
	}
}

// richMedals ring higher for a medal that is worth more, so that the chain can be heard.
var richMedals = [...]struct {
	points int
	effect *mixer.Effect
}{
	{10_000, effect(60*ms, chime(0.19, 35*ms, c7+2, c7+6, c7+9, c7+14))},
	{3000, effect(60*ms, chime(0.17, 40*ms, c7+2, c7+7))},
	{1000, effect(60*ms, chime(0.17, 40*ms, c6+11, c7+4))},
}

func bonusEffect(event raiden.Event) *mixer.Effect {
	for _, rich := range richMedals {
		if event.Bonus == raiden.Medal && event.Points >= rich.points {
			return rich.effect
		}
	}
	return bonusEffects[event.Bonus]
}

func blastOf(enemy raiden.EnemyKind) *mixer.Effect {
	switch enemy {
	case raiden.Bomber, raiden.Gunship, raiden.Carrier, raiden.Cruiser, raiden.Locomotive, raiden.FuelTank,
		raiden.Boulder, raiden.Flatcar, raiden.Silo, raiden.Tower:
		return heavyBlast
	}
	if enemy.OnGround() {
		return groundBlast
	}
	return airBlast
}
