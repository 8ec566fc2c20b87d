package arena

import (
	"slices"

	"recess/widgets/keys"
)

// Controls passes keys to a Field as actions, and knows which are held, so that none is ever left stuck.
type Controls struct {
	field Field
	table keys.Table
	held  []keys.Key
}

// NewControls binds a field to its table of keys.
func NewControls(field Field, table keys.Table) *Controls {
	return &Controls{field: field, table: table}
}

// Down presses the action of key, if it has one.
func (c *Controls) Down(key keys.Key) {
	action, bound := c.table.Action(key)
	if !bound {
		return
	}
	if !slices.Contains(c.held, key) {
		c.held = append(c.held, key)
	}
	c.field.Press(action)
}

// Up releases the action of key, unless another of its keys is still down.
func (c *Controls) Up(key keys.Key) {
	i := slices.Index(c.held, key)
	if i < 0 {
		return
	}
	c.held = slices.Delete(c.held, i, i+1)
	action, _ := c.table.Action(key)
	if !slices.ContainsFunc(c.table.Keys(action), func(other keys.Key) bool { return slices.Contains(c.held, other) }) {
		c.field.Release(action)
	}
}

// ReleaseAll lets go of every key, for when their releases will go elsewhere.
func (c *Controls) ReleaseAll() {
	for len(c.held) > 0 {
		c.Up(c.held[0])
	}
}

// Holding reports whether any key is down.
func (c *Controls) Holding() bool { return len(c.held) > 0 }
