//go:build linux

package e2e

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// virtualKeyboard speaks just enough of Wayland and its virtual-keyboard protocol to be a keyboard with a real layout.
// wtype will not do: it numbers keys in the order typed, so that its first is always the Escape key's place.
type virtualKeyboard struct {
	*compositor
	conn *net.UnixConn
	// spare is the next object ID, which Wayland wants given out in order.
	spare, id uint32
	// bound has the objects of the globals that input needs, by name.
	bound map[string]uint32
}

// Linux's codes for the places of a US keyboard.
const (
	codeP, codeEnter, codeS, codeSpace    = 25, 28, 31, 57
	codeF10, codeF11                      = 68, 87
	codeUp, codeLeft, codeRight, codeDown = 103, 105, 106, 108
)

const displayID = 1

func (c *compositor) plugKeyboard(layout string) *virtualKeyboard {
	c.t.Helper()
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: c.socket})
	c.must(err)
	c.t.Cleanup(func() { _ = conn.Close() })
	k := &virtualKeyboard{compositor: c, conn: conn, spare: displayID + 1, bound: map[string]uint32{}}

	const getRegistry, bind, createKeyboard, setKeymap, xkbFormat = 1, 0, 0, 0, 1
	registry := k.newID()
	k.request(displayID, getRegistry, words(registry), nil)
	for _, global := range k.eventsOf(registry) {
		// A global is a number, a name and a version, which is also how a request to bind it begins.
		name, _, _ := strings.Cut(string(global[8:]), "\x00")
		if name == "wl_seat" || strings.Contains(name, "_virtual_") {
			k.bound[name] = k.newID()
			k.request(registry, bind, append(global[:len(global)-4], words(1, k.bound[name])...), nil)
		}
	}
	k.id = k.newID()
	k.request(k.bound["zwp_virtual_keyboard_manager_v1"], createKeyboard, words(k.bound["wl_seat"], k.id), nil)

	keymap := fmt.Sprintf(`xkb_keymap { xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
		xkb_compat { include "complete" }; xkb_symbols { include "pc+%s" }; };`+"\x00", layout)
	file, err := os.Create(filepath.Join(c.home, "keymap"))
	c.must(err)
	defer file.Close()
	_, err = file.WriteString(keymap)
	c.must(err)
	k.request(k.id, setKeymap, words(xkbFormat, uint32(len(keymap))), syscall.UnixRights(int(file.Fd())))
	k.eventsOf(k.id)
	return k
}

func (k *virtualKeyboard) newID() uint32 {
	k.spare++
	return k.spare - 1
}

func words(values ...uint32) (encoded []byte) {
	for _, value := range values {
		encoded = binary.NativeEndian.AppendUint32(encoded, value)
	}
	return encoded
}

const headerSize = 8

func (k *virtualKeyboard) request(object, opcode uint32, arguments, rights []byte) {
	k.t.Helper()
	_, _, err := k.conn.WriteMsgUnix(append(words(object, uint32(headerSize+len(arguments))<<16|opcode), arguments...), rights, nil)
	k.must(err)
}

// eventsOf waits until sway has dealt with every request, and returns the arguments of an object's events meanwhile.
func (k *virtualKeyboard) eventsOf(object uint32) (events [][]byte) {
	k.t.Helper()
	const sync = 0
	done := k.newID()
	k.request(displayID, sync, words(done), nil)
	for {
		var header struct{ Sender, SizeAndOpcode uint32 }
		k.must(binary.Read(k.conn, binary.NativeEndian, &header))
		arguments := make([]byte, header.SizeAndOpcode>>16-headerSize)
		_, err := io.ReadFull(k.conn, arguments)
		k.must(err)
		switch header.Sender {
		case done:
			return events
		case object:
			events = append(events, arguments)
		}
	}
}

func (k *virtualKeyboard) set(code, state uint32) {
	const key, anyTime = 1, 0
	k.request(k.id, key, words(anyTime, code, state), nil)
	k.eventsOf(k.id)
}

func (k *virtualKeyboard) hold(code uint32)  { k.set(code, 1) }
func (k *virtualKeyboard) letGo(code uint32) { k.set(code, 0) }

func (k *virtualKeyboard) press(codes ...uint32) {
	for _, code := range codes {
		k.hold(code)
		k.letGo(code)
	}
}
