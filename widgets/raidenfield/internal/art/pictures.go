// Package art holds Raiden Lite's pictures and turns them into sprites for one scale.
//
// The drawings are the SVG files beside it. Their unit is one pixel of the field and their centre is the
// origin. They point up, but for the bosses, which never turn and are drawn as they are met. They are flat:
// light and shade are worked out from their outlines. Fire, smoke, clouds and beams are computed.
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

// None is no picture.
const None Picture = 0

// finish is how a sort of picture is lit, and made grey.
type finish struct {
	// relief is the strength of its light and shade; 0 leaves it flat.
	relief float32
	// whitest is its lightest grey in monochrome, where strong colours come out light. 0 keeps plain greys.
	whitest int
}

// Enemies stay short of white, so that their bullets stand out in front of them, and wrecks are as dark as
// the ground, so that none is taken for a target. A bonus is a white sign on a colour, which plain greys suit.
var (
	glowing = finish{whitest: 0xff}
	faint   = finish{whitest: 0xc8}
	hero    = finish{relief: 1, whitest: 0xff}
	machine = finish{relief: 1, whitest: 0xdc}
	giant   = finish{relief: 1, whitest: 0xb8}
	wreck   = finish{relief: 1, whitest: 0x70}
	solid   = finish{relief: 1}
	distant = finish{relief: 0.55}
	sign    = finish{}
)

// Fighters are each craft in the two players' colours, from banking hard left to banking hard right.
var Fighters = [...][2][5]Picture{
	{banking("fighter", hero), banking("wingman", solid)},
	{banking("swift", hero), banking("swift", solid, wingmanColours...)},
	{banking("ox", hero), banking("ox", solid, wingmanColours...)},
}

// wingmanColours make a white craft dark and gold, with a light edge.
var wingmanColours = []string{
	`fill="#ffffff" stroke="#151a28"`, `fill="#3c3f52" stroke="#f4f5f9"`, `fill="#f4f5f9" stroke="#151a28"`, `fill="#3c3f52" stroke="#f4f5f9"`,
	"#c9d1e0", "#565a72", "#a9b5cd", "#2c2e3e", "#12b5a5", "#ffc23a", "#f07a2a", "#ffc23a", "#1f908e", "#f5922f",
}

// What the players carry and fire.
var (
	Exhaust     = define("exhaust", glowing)
	Shield      = define("shield", glowing)
	Muzzle      = define("muzzle", glowing)
	HitPoint    = define("hit-point", glowing)
	Missile     = define("missile", faint)
	Rocket      = define("rocket", faint)
	ChargedShot = define("charged-shot", faint)
	Lock        = define("lock", faint)
)

// The vulcan's shots, by level, and light that does no harm.
var (
	Shots   = series("shot", 5, faint)
	Glow    = define("glow", faint)
	Twinkle = define("twinkle", faint)
	Flash   = define("flash", faint)
	Spark   = define("spark", faint)
	Debris  = define("debris", faint)
)

// The enemies' bullets, and the warnings of them.
var (
	Pellet  = define("pellet", glowing)
	Needle  = define("needle", glowing)
	Orb     = define("orb", glowing)
	Star    = define("star", glowing)
	Lance   = define("lance", glowing)
	Charge  = define("charge", glowing)
	Chevron = define("chevron", glowing)
	Ambush  = define("ambush", sign)
)

// The bonuses.
var (
	VulcanBonus = define("bonus-vulcan", sign)
	LaserBonus  = define("bonus-laser", sign)
	HomingBonus = define("bonus-homing", sign)
	RocketBonus = define("bonus-rocket", sign)
	BombBonus   = define("bonus-bomb", sign)
	ShieldBonus = define("bonus-shield", sign)
	LifeBonus   = define("bonus-life", sign)
	ArcBonus    = define("bonus-arc", sign)
	MedalBonus  = define("bonus-medal", sign)
)

// The enemies.
var (
	Scout        = define("scout", machine)
	ScoutCraft   = define("scout-craft", machine)
	Dart         = define("dart", machine)
	Interceptor  = define("interceptor", machine)
	Helicopter   = define("helicopter", machine)
	Bomber       = define("bomber", machine)
	Gunship      = define("gunship", machine)
	Carrier      = define("carrier", machine)
	Drone        = define("drone", machine)
	Seeker       = define("seeker", machine)
	Mine         = define("mine", machine)
	Satellite    = define("satellite", machine)
	Asteroid     = define("asteroid", machine)
	Shard        = define("shard", machine)
	Courier      = define("courier", machine)
	CourierCraft = define("courier-craft", machine)
	Tank         = define("tank", machine)
	TankGun      = define("tank-gun", machine)
	Turret       = define("turret", machine)
	TurretGun    = define("turret-gun", machine)
	Launcher     = define("launcher", machine)
	LauncherGun  = define("launcher-gun", machine)
	Railgun      = define("railgun", machine)
	RailgunGun   = define("railgun-gun", machine)
	Gunboat      = define("gunboat", machine)
	BoatGun      = define("boat-gun", machine)
	Cruiser      = define("cruiser", machine)
	Locomotive   = define("locomotive", machine)
	Wagon        = define("wagon", machine)
	Depot        = define("depot", machine)
	FuelTank     = define("fuel-tank", machine)
	Radar        = define("radar", machine)
	RadarGun     = define("radar-gun", machine)
	Hangar       = define("hangar", machine)
	Boulder      = define("boulder", machine)
	Lorry        = define("lorry", machine)
	Skimmer      = define("skimmer", machine)
	Flatcar      = define("flatcar", machine)
	Silo         = define("silo", machine)
	Tower        = define("tower", machine)
	Secret       = define("secret", glowing)
)

// The lengths of a warship's hull, which are drawn as they are met. They are flat, so that they join.
var (
	Bow   = define("bow", sign)
	Deck  = define("deck", sign)
	Stern = define("stern", sign)
)

// What is left of them.
var (
	Crater     = define("crater", wreck)
	Slick      = define("slick", wreck)
	DepotRuin  = define("depot-ruin", wreck)
	TankRuin   = define("tank-ruin", wreck)
	TurretRuin = define("turret-ruin", wreck)
	HangarRuin = define("hangar-ruin", wreck)
	Stump      = define("stump", wreck)
)

// What turns or burns.
var (
	Rotor   = define("rotor", faint)
	Reactor = define("reactor", faint)
)

// The scenery.
var (
	Oak     = define("oak", distant)
	Beech   = define("beech", distant)
	Bush    = define("bush", distant)
	Palm    = define("palm", distant)
	House   = define("house", distant)
	Barn    = define("barn", distant)
	Bale    = define("bale", distant)
	Bridge  = define("bridge", distant)
	Rock    = define("rock", distant)
	Blocks  = series("block", 5, distant)
	Cars    = series("car", 3, distant)
	Shrub   = define("shrub", distant)
	Temple  = define("temple", distant)
	Pump    = define("pump", distant)
	Pine    = define("pine", distant)
	Cabin   = define("cabin", distant)
	Pad     = define("pad", distant)
	Spheres = define("spheres", distant)
	Booster = define("booster", distant)
	Truss   = define("truss", distant)
	Turbine = define("turbine", distant)
	Keep    = define("keep", distant)
	Conduit = define("conduit", distant)
)

// BossGun is the turret of a boss's part.
var BossGun = define("boss-gun", giant)

// Giant is the pictures of one boss.
type Giant struct {
	// Drive is two frames of what moves it, below the Hull.
	Drive []Picture
	// Cover lies over its reactor until that is blown open.
	Hull, Cover Picture
	// Parts are its sorts of part, after the core.
	Parts []Picture
}

// The bosses.
var (
	Thresher  = defineGiant("thresher", "reel", "cannon")
	Narwhal   = defineGiant("narwhal", "turret", "outrigger")
	Damselfly = defineGiant("damselfly", "fore", "aft")
	Scorpion  = defineGiant("scorpion", "claw", "mortar")
	Avalanche = defineGiant("avalanche", "railgun", "battery")
	Condor    = defineGiant("condor", "engine", "wing")
	Orrery    = defineGiant("orrery", "moon")
	IronCrown = defineGiant("iron-crown", "gate", "spire", "bastion")
)

// The mid-bosses, which share one cover.
var (
	midCover = define("mid-cover", giant)

	Reaper  = defineCovered("reaper", midCover, "blade")
	Manta   = defineCovered("manta", midCover, "fin")
	Warden  = defineCovered("warden", midCover, "fan")
	Scarab  = defineCovered("scarab", midCover, "sled")
	Yeti    = defineCovered("yeti", midCover, "fist")
	Gantry  = defineCovered("gantry", midCover, "boom")
	Lantern = defineCovered("lantern", midCover, "mirror")
	Anvil   = defineCovered("anvil", midCover, "hammer")
)

// source is where a Picture comes from.
type source struct {
	name string
	finish
	drawing func() *sprite.Drawing
}

// sources holds every Picture's source, from 1. It is complete once the package is initialised.
var sources = make([]source, 1)

func define(name string, f finish) Picture { return defineEdited(name, f, strings.NewReplacer()) }

// defineEdited parses a picture when it is first needed.
func defineEdited(name string, f finish, edits *strings.Replacer) Picture {
	sources = append(sources, source{name: name, finish: f, drawing: sync.OnceValue(func() *sprite.Drawing {
		svg, err := files.ReadFile("svg/" + name + ".svg")
		if err != nil {
			panic("art: " + err.Error())
		}
		return sprite.Parse([]byte(edits.Replace(string(svg))))
	})})
	return Picture(len(sources) - 1)
}

func series(name string, count int, f finish) (pictures []Picture) {
	for i := range count {
		pictures = append(pictures, define(fmt.Sprintf("%s-%d", name, i+1), f))
	}
	return pictures
}

func defineGiant(name string, parts ...string) Giant {
	return defineCovered(name, define(name+"-cover", giant), parts...)
}

func defineCovered(name string, cover Picture, parts ...string) Giant {
	g := Giant{Drive: series(name+"-drive", 2, giant), Hull: define(name, giant), Cover: cover}
	for _, part := range parts {
		g.Parts = append(g.Parts, define(name+"-"+part, machine))
	}
	return g
}

// banking rolls a fighter from left to right: both wings look shorter, the lower one most,
// and the canopy leans into the turn.
func banking(name string, f finish, recolouring ...string) (pictures [5]Picture) {
	for i := range pictures {
		bank := float64(i-2) / 2
		span := func(side float64) float64 { return 1 - 0.24*max(bank, -bank) - 0.14*bank*side }
		pictures[i] = defineEdited(name, f, strings.NewReplacer(append([]string{
			`id="left-wing"`, fmt.Sprintf(`transform="scale(%.2f,1)"`, span(-1)),
			`id="right-wing"`, fmt.Sprintf(`transform="scale(%.2f,1)"`, span(1)),
			`id="canopy"`, fmt.Sprintf(`transform="translate(%.2f,0)"`, 1.6*bank),
		}, recolouring...)...))
	}
	return pictures
}
