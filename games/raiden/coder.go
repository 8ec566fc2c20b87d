package raiden

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
)

// part is a piece of a game's state that names its fields to a coder.
type part interface{ fields(*coder) }

type task uint8

const (
	summing task = iota // FNV-1a of the values, each little-endian at its width
	writing             // JSON
	reading
)

// coder sums, writes or reads the fields that it is shown, so that the three cannot drift apart.
type coder struct {
	task  task
	rules int

	sum  uint64
	text []byte
	// members are those of the object being read. One that is missing leaves its field zero.
	members map[string]json.RawMessage
	err     error
}

func (c *coder) uint8(name string, value *uint8)   { number(c, name, value, 1) }
func (c *coder) uint16(name string, value *uint16) { number(c, name, value, 2) }
func (c *coder) uint32(name string, value *uint32) { number(c, name, value, 4) }
func (c *coder) int32(name string, value *int32)   { number(c, name, value, 4) }
func (c *coder) int64(name string, value *int64)   { number(c, name, value, 8) }

func number[N uint8 | uint16 | uint32 | int32 | int64](c *coder, name string, value *N, width int) {
	switch c.task {
	case summing:
		c.add(uint64(*value), width)
	case writing:
		c.text = strconv.AppendInt(c.key(name), int64(*value), 10)
	case reading:
		decode(c, name, c.members[name], value)
	}
}

func (c *coder) bool(name string, value *bool) {
	switch {
	case c.task == writing:
		c.text = strconv.AppendBool(c.key(name), *value)
	case c.task == reading:
		decode(c, name, c.members[name], value)
	case *value:
		c.add(1, 1)
	default:
		c.add(0, 1)
	}
}

func (c *coder) object(name string, p part) {
	if c.task == writing {
		c.text = c.key(name)
	}
	c.visit(name, c.members[name], p)
}

// visit takes the part's text only when reading.
func (c *coder) visit(name string, text json.RawMessage, p part) {
	switch c.task {
	case summing:
		p.fields(c)
	case writing:
		c.text = append(c.text, '{')
		p.fields(c)
		c.text = append(c.text, '}')
	case reading:
		outer := c.members
		c.members = nil
		decode(c, name, text, &c.members)
		p.fields(c)
		c.members = outer
	}
}

// pointerTo says that a *T is a part.
type pointerTo[T any] interface {
	*T
	part
}

// list visits items whose number changes.
func list[T any, P pointerTo[T]](c *coder, name string, items *[]T) {
	texts := c.elements(name)
	if c.task == reading {
		*items = make([]T, len(texts))
	}
	visitEach[T, P](c, name, texts, *items)
}

// array visits items whose number is fixed.
func array[T any, P pointerTo[T]](c *coder, name string, items []T) {
	visitEach[T, P](c, name, c.elements(name), items)
}

func visitEach[T any, P pointerTo[T]](c *coder, name string, texts []json.RawMessage, items []T) {
	if c.task == writing {
		c.text = append(c.key(name), '[')
	}
	for i := range items {
		var text json.RawMessage
		if i < len(texts) {
			text = texts[i]
		}
		if c.task == writing && i > 0 {
			c.text = append(c.text, ',')
		}
		c.visit(name, text, P(&items[i]))
	}
	if c.task == writing {
		c.text = append(c.text, ']')
	}
}

func (c *coder) elements(name string) []json.RawMessage {
	if c.task != reading {
		return nil
	}
	var texts []json.RawMessage
	if decode(c, name, c.members[name], &texts); len(texts) > mostObjects {
		c.err, texts = fmt.Errorf("more than %d %s", mostObjects, name), nil
	}
	return texts
}

// add is written out, since the library's hash would move each value to the heap.
func (c *coder) add(value uint64, width int) {
	const prime = 1099511628211
	sum := c.sum
	for range width {
		sum, value = (sum^value&0xff)*prime, value>>8
	}
	c.sum = sum
}

// key returns the text with the start of an object's next member.
func (c *coder) key(name string) []byte {
	if !bytes.HasSuffix(c.text, []byte("{")) {
		c.text = append(c.text, ',')
	}
	return append(append(append(c.text, '"'), name...), `":`...)
}

func decode[T any](c *coder, name string, text json.RawMessage, into *T) {
	if c.err != nil || text == nil {
		return
	}
	if err := json.Unmarshal(text, into); err != nil {
		c.err = fmt.Errorf("%s: %w", name, err)
	}
}
