// Package art holds Raiden Lite's pictures and turns them into sprites for one scale.
//
// The drawings are the SVG files beside it. Their unit is one pixel of the field, their centre is the
// origin, and they point up. Fire, smoke and clouds, which have no outlines, are computed.
package art

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"recess/widgets/internal/sprite"
)

//go:embed svg/*.svg
var files embed.FS

// Picture is one drawing.
type Picture uint8

// The pictures. The fighter's five are in order, from banking hard left to banking hard right.
// The enemies' run from Scout to Cruiser, and the bonuses' from GunBonus to Medal.
const (
	None Picture = iota
	FighterHardLeft
	FighterLeft
	Fighter
	FighterRight
	FighterHardRight
	Exhaust
	Shield
	Muzzle
	LightShot
	HeavyShot
	Missile
	Pellet
	Needle
	Orb
	Scout
	Dart
	Helicopter
	Rotor
	Bomber
	Gunship
	Courier
	Tank
	TankGun
	Turret
	TurretGun
	Depot
	Gunboat
	BoatGun
	Cruiser
	GunBonus
	MissileBonus
	ShieldBonus
	LifeBonus
	Medal
	Flash
	Spark
	Debris
	Ring
	Crater
	Slick
	Oak
	Beech
	Bush
	Palm
	House
	Barn
	Bale
	Bridge
	Rock
	pictureCount
)

var fileNames = [pictureCount]string{
	FighterHardLeft: "fighter", FighterLeft: "fighter", Fighter: "fighter", FighterRight: "fighter", FighterHardRight: "fighter",
	Exhaust: "exhaust", Shield: "shield", Muzzle: "muzzle", LightShot: "shot-light", HeavyShot: "shot-heavy", Missile: "missile",
	Pellet: "pellet", Needle: "needle", Orb: "orb",
	Scout: "scout", Dart: "dart", Helicopter: "helicopter", Rotor: "rotor", Bomber: "bomber", Gunship: "gunship", Courier: "courier",
	Tank: "tank", TankGun: "tank-gun", Turret: "turret", TurretGun: "turret-gun", Depot: "depot",
	Gunboat: "gunboat", BoatGun: "boat-gun", Cruiser: "cruiser",
	GunBonus: "bonus-gun", MissileBonus: "bonus-missile", ShieldBonus: "bonus-shield", LifeBonus: "bonus-life", Medal: "bonus-medal",
	Flash: "flash", Spark: "spark", Debris: "debris", Ring: "ring", Crater: "crater", Slick: "slick",
	Oak: "oak", Beech: "beech", Bush: "bush", Palm: "palm", House: "house", Barn: "barn", Bale: "bale", Bridge: "bridge", Rock: "rock",
}

func (p Picture) isBonus() bool { return GunBonus <= p && p <= Medal }

// whitest is the picture's lightest grey in monochrome. Enemies stay short of white, so that their bullets
// stand out in front of them, and wrecks are as dark as the ground, so that none is taken for a target.
func (p Picture) whitest() int {
	switch {
	case p == Spark || (Scout <= p && p <= Cruiser):
		return 0xdc
	case p == Crater || p == Slick:
		return 0x70
	}
	return 0xff
}

// drawings parses each picture when it is first needed.
var drawings = func() (parsed [pictureCount]func() *sprite.Drawing) {
	for p := None + 1; p < pictureCount; p++ {
		parsed[p] = sync.OnceValue(p.parse)
	}
	return parsed
}()

func (p Picture) parse() *sprite.Drawing {
	svg, err := files.ReadFile("svg/" + fileNames[p] + ".svg")
	if err != nil {
		panic(fmt.Sprintf("art: picture %d: %v", p, err))
	}
	if FighterHardLeft <= p && p <= FighterHardRight {
		svg = banked(svg, float64(int(p)-int(Fighter))/2)
	}
	return sprite.Parse(svg)
}

// banked rolls the fighter by bank, from -1 (left) to 1: both wings look shorter, the lower one most,
// and the canopy leans into the turn.
func banked(svg []byte, bank float64) []byte {
	span := func(side float64) float64 { return 1 - 0.24*max(bank, -bank) - 0.14*bank*side }
	return []byte(strings.NewReplacer(
		`id="left-wing"`, fmt.Sprintf(`transform="scale(%.2f,1)"`, span(-1)),
		`id="right-wing"`, fmt.Sprintf(`transform="scale(%.2f,1)"`, span(1)),
		`id="canopy"`, fmt.Sprintf(`transform="translate(%.2f,0)"`, 1.6*bank),
	).Replace(string(svg)))
}
