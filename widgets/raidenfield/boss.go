package raidenfield

import (
	"image"
	"math"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
	"recess/widgets/raidenfield/internal/art"
)

// fitting is what moves on top of a boss's part.
type fitting uint8

const (
	noFitting fitting = iota
	turret
	rotor
	spinning // the part itself turns
)

// bossModel is how a boss is drawn.
type bossModel struct {
	art.Giant
	// fittings go with its Parts.
	fittings [3]fitting
	// stride is the ticks for which each frame of its drive shows.
	stride int
	// bulk is the half width and half height that its fires fill.
	bulk spot
	// loose parts are not fixed to the hull, and leave no stump on it.
	loose bool
}

var bossModels = [...]bossModel{
	raiden.Thresher:  {Giant: art.Thresher, fittings: [3]fitting{noFitting, turret}, stride: 4, bulk: spot{100, 80}},
	raiden.Narwhal:   {Giant: art.Narwhal, fittings: [3]fitting{turret}, stride: 8, bulk: spot{50, 120}},
	raiden.Damselfly: {Giant: art.Damselfly, fittings: [3]fitting{rotor, rotor}, stride: 2, bulk: spot{70, 75}},
	raiden.Scorpion:  {Giant: art.Scorpion, stride: 9, bulk: spot{75, 75}},
	raiden.Avalanche: {Giant: art.Avalanche, fittings: [3]fitting{noFitting, turret}, stride: 4, bulk: spot{135, 70}},
	raiden.Condor:    {Giant: art.Condor, stride: 3, bulk: spot{125, 55}},
	raiden.Orrery:    {Giant: art.Orrery, stride: 6, bulk: spot{80, 80}, loose: true},
	raiden.IronCrown: {Giant: art.IronCrown, fittings: [3]fitting{noFitting, noFitting, turret}, stride: 3, bulk: spot{130, 70}},

	raiden.Reaper:  {Giant: art.Reaper, fittings: [3]fitting{spinning}, stride: 4, bulk: spot{62, 50}},
	raiden.Manta:   {Giant: art.Manta, stride: 3, bulk: spot{55, 45}},
	raiden.Warden:  {Giant: art.Warden, fittings: [3]fitting{rotor}, stride: 2, bulk: spot{45, 55}},
	raiden.Scarab:  {Giant: art.Scarab, stride: 3, bulk: spot{45, 55}},
	raiden.Yeti:    {Giant: art.Yeti, stride: 4, bulk: spot{70, 50}},
	raiden.Gantry:  {Giant: art.Gantry, stride: 3, bulk: spot{45, 55}},
	raiden.Lantern: {Giant: art.Lantern, stride: 8, bulk: spot{48, 48}, loose: true},
	raiden.Anvil:   {Giant: art.Anvil, stride: 4, bulk: spot{70, 50}},
}

func (m *bossModel) partPose(part raiden.BossPart) art.Pose {
	return m.Parts[part.Design-1].Upright().Mirrored(part.Mirrored)
}

// prepareBoss, called once a frame, gets a boss's large sprites made before it comes. It waits a little,
// to leave both cores to the first frames.
func (s *scene) prepareBoss(kind raiden.BossKind) {
	const firstFrames = 30
	if s.painted++; s.painted < firstFrames || s.prepared[kind] {
		return
	}
	s.prepared[kind] = true
	s.atlas.Prepare(bossModels[kind].poses())
}

func (m *bossModel) poses() []art.Pose {
	poses := []art.Pose{m.Hull.Upright(), m.Drive[0].Upright(), m.Drive[1].Upright(), m.Cover.Upright()}
	for _, part := range m.Parts {
		poses = append(poses, part.Upright(), part.Upright().Mirrored(true))
	}
	return poses
}

func (s *scene) drawBoss(game *raiden.Game, status raiden.Status) {
	boss, _ := game.Boss()
	m, at, height := &bossModels[boss.Kind], spotOf(boss.Pos), 1.6*flyingHeight
	if boss.OnGround {
		height = 2 * vehicleHeight
	}
	charred := 0.14 * float64(boss.Phase-1)
	if status.Phase == raiden.BossFalling {
		charred += 0.45 * float64(status.PhaseSteps) / float64(game.PhaseLength(raiden.BossFalling))
	}
	hull := s.atlas.Sprite(m.Hull.Upright())
	s.shadow(hull, at, height)
	for part := range game.BossParts() {
		if part.Design > 0 && !part.Destroyed && !boss.OnGround {
			s.shadow(s.atlas.Sprite(m.partPose(part)), spotOf(part.Pos), height)
		}
	}
	s.put(m.Drive[s.ticks/m.stride%len(m.Drive)].Upright(), at)
	s.draw(hull, at)
	s.tint(hull, at, look.RGB(0x1c0c0c), charred)
	for part := range game.BossParts() {
		switch {
		case part.Design == 0:
			s.drawCore(m, part, boss.Phase)
		case !part.Destroyed:
			s.drawBossPart(m, part)
		case !m.loose:
			s.put(art.Stump.Upright().Mirrored(part.Mirrored), stumpOf(part, at, m.bulk))
		}
	}
}

// stumpOf returns where a part was fixed to the hull, which for a wing or a claw is well inside its centre.
func stumpOf(part raiden.BossPart, centre, bulk spot) spot {
	at := spotOf(part.Pos)
	if math.Abs(at.x-centre.x) > bulk.x {
		at.x -= math.Copysign(0.75*spotOf(part.Reach).x, at.x-centre.x)
	}
	return at
}

func (s *scene) drawCore(m *bossModel, core raiden.BossPart, phase int) {
	at := spotOf(core.Pos)
	if phase == 1 {
		cover := s.atlas.Sprite(m.Cover.Upright())
		s.shadow(cover, at, vehicleHeight)
		s.drawStruck(cover, at, core.Struck, m.bulk)
		return
	}
	const struts = 6
	s.drawStruck(s.atlas.Sprite(art.Reactor.Turned(float64(s.ticks*phase%64)/64/struts)), at, core.Struck, m.bulk)
	s.fade(s.atlas.Sprite(art.Charge.Upright().Sized(40+50*phase)), at, 0.15+0.35*s.pulse(float64(80/phase)))
}

func (s *scene) drawBossPart(m *bossModel, part raiden.BossPart) {
	at, body := spotOf(part.Pos), s.atlas.Sprite(m.partPose(part))
	if m.fittings[part.Design-1] == spinning {
		body = s.atlas.Sprite(m.Parts[part.Design-1].Turned(float64(s.ticks%6) / 24).Mirrored(part.Mirrored))
	}
	s.shadow(body, at, vehicleHeight)
	s.drawStruck(body, at, part.Struck, m.bulk)
	if part.Damaged {
		s.tint(body, at, look.RGB(0x501008), 0.3)
	}
	switch m.fittings[part.Design-1] {
	case turret:
		gun := s.atlas.Sprite(art.BossGun.Turned(turnsOf(part.Aim)))
		s.shadow(gun, at, vehicleHeight)
		s.drawStruck(gun, at, part.Struck, m.bulk)
	case rotor:
		s.put(s.rotor(), at)
	case noFitting, spinning:
	}
}

// drawBossSigns draws the alarm before a boss, and its health bar during the fight.
func (s *scene) drawBossSigns(boss raiden.Boss, status raiden.Status, bar healthBar) {
	switch status.Phase {
	case raiden.Alarm:
		const bands = 12
		strength := min(float64(status.PhaseSteps)/20, 1) * (0.25 + 0.5*s.pulse(45))
		for band := range bands {
			ink := s.ink(s.look.Either(look.Red, look.White), strength*float64(bands-band)/bands)
			from, to := s.pixels(float64(4*band)), s.pixels(float64(4*band+4))
			sprite.Fill(s.frame, image.Rect(from, 0, to, s.size.Y), ink)
			sprite.Fill(s.frame, image.Rect(s.size.X-to, 0, s.size.X-from, s.size.Y), ink)
		}
	case raiden.BossFight:
		// The bar fills as the boss comes in.
		full := float64(status.PhaseSteps) / 60
		s.drawHealth(min(float64(boss.Health)/float64(boss.FullHealth), full), min(bar.wake, full), bar.struck > 0, boss.StepsLeft)
	default:
	}
}

// healthBar is how a boss's bar answers hits.
type healthBar struct {
	health int
	// wake is a share of the bar that trails behind the health, and struck the ticks for which the bar is lit.
	wake   float64
	struck int
}

func (b *healthBar) follow(boss raiden.Boss) {
	share := float64(boss.Health) / float64(max(boss.FullHealth, 1))
	if b.struck = max(b.struck-1, 0); boss.Health < b.health {
		b.struck = 6
	}
	b.health, b.wake = boss.Health, max(b.wake-(b.wake-share)/40, share)
}

// drawHealth draws the bar, and beside it the seconds until the boss withdraws.
func (s *scene) drawHealth(share, wake float64, struck bool, stepsLeft int) {
	const notches = 20
	track := image.Rectangle{Min: s.point(spot{12, 8}), Max: s.point(spot{raiden.Width - 44, 21})}
	radius := s.pixels(3)
	sprite.FillRounded(s.frame, track, radius, s.ink(look.Mist, 0.9))
	sprite.FillRounded(s.frame, track.Inset(max(s.pixels(1), 1)), radius, s.ink(look.Ink, 1))
	inside := track.Inset(s.pixels(2.6))
	filled := inside
	filled.Max.X = inside.Min.X + int(math.Ceil(wake*float64(inside.Dx())))
	sprite.Fill(s.frame, filled, s.look.Either(look.Yellow, look.Steel))
	filled.Max.X = inside.Min.X + int(math.Ceil(share*float64(inside.Dx())))
	sprite.Fill(s.frame, filled, s.look.Either(look.Red, look.Mist))
	if tip := filled; struck {
		tip.Min.X = max(tip.Max.X-s.pixels(5), tip.Min.X)
		sprite.Fill(s.frame, tip, look.White)
	}
	filled.Max.Y -= filled.Dy() * 3 / 5
	sprite.Fill(s.frame, filled, s.ink(look.White, 0.35))
	for notch := 1; notch < notches; notch++ {
		x := inside.Min.X + notch*inside.Dx()/notches
		sprite.Fill(s.frame, image.Rect(x, inside.Min.Y, x+1, inside.Max.Y), s.ink(look.Ink, 0.6))
	}
	clock := s.point(spot{raiden.Width - 24, 14.5})
	s.digits.Draw(s.frame, clock.X, clock.Y, (stepsLeft+raiden.StepsPerSecond-1)/raiden.StepsPerSecond, 0xff)
}
