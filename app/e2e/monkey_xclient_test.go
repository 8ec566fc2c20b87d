//go:build linux

package e2e

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"
)

// xClient speaks just enough of the X protocol for what xdotool cannot do: ping a window, and send input at a known moment.
type xClient struct {
	*desktop
	server          net.Conn
	protocols, ping uint32
	sent            uint32
	// xtest is the number of the extension that fakes input.
	xtest byte
}

// The numbers of the X protocol's requests, events and masks.
const (
	xChangeWindowAttributes, xInternAtom, xSendEvent, xQueryExtension = 2, 16, 25, 98
	xKeyPress, xButtonPress                                           = 2, 4
	xClientMessage, xSentByClient                                     = 33, 0x80
	xEventMask, xSubstructureNotify                                   = 1 << 11, 1 << 19
)

var xOrder = binary.LittleEndian

// socket is where the desktop's X server listens.
func (d *desktop) socket() string {
	const variable = "DISPLAY=:"
	i := slices.IndexFunc(d.env, func(entry string) bool { return strings.HasPrefix(entry, variable) })
	return "/tmp/.X11-unix/X" + strings.TrimPrefix(d.env[i], variable)
}

func (d *desktop) connect() *xClient {
	d.t.Helper()
	server, err := net.Dial("unix", d.socket())
	d.must(err)
	d.t.Cleanup(func() { _ = server.Close() })
	d.must(server.SetDeadline(time.Now().Add(patience)))
	x := &xClient{desktop: d, server: server}

	_, err = server.Write([]byte{'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0}) // little-endian, version 11, no password
	d.must(err)
	setup := x.read(4 * int(xOrder.Uint16(x.read(8)[6:])))
	vendorLength, formats := int(xOrder.Uint16(setup[16:])), int(setup[21])
	root := xOrder.Uint32(setup[32+(vendorLength+3)&^3+8*formats:])

	x.protocols, x.ping = xOrder.Uint32(x.lookUp(xInternAtom, "WM_PROTOCOLS")), xOrder.Uint32(x.lookUp(xInternAtom, "_NET_WM_PING"))
	x.xtest = x.lookUp(xQueryExtension, "XTEST")[1]
	x.request(xChangeWindowAttributes, 0, []uint32{root, xEventMask, xSubstructureNotify}) // answers go to the root
	return x
}

func (x *xClient) read(length int) []byte {
	data := make([]byte, length)
	_, err := io.ReadFull(x.server, data)
	x.must(err)
	return data
}

func (x *xClient) request(opcode, detail byte, fields any) {
	data, err := binary.Append([]byte{opcode, detail, 0, 0}, xOrder, fields)
	x.must(err)
	xOrder.PutUint16(data[2:], uint16(len(data)/4))
	_, err = x.server.Write(data)
	x.must(err)
}

// lookUp makes a request about a name, and returns the body of the reply.
func (x *xClient) lookUp(opcode byte, name string) []byte {
	padding := make([]byte, -len(name)&3)
	x.request(opcode, 0, slices.Concat(xOrder.AppendUint32(nil, uint32(len(name))), []byte(name), padding))
	return x.read(32)[8:]
}

// tap presses and releases a key, by its code, or a mouse button. press is xKeyPress or xButtonPress.
func (x *xClient) tap(press, code byte) {
	const fakeInput = 2
	x.must(x.server.SetDeadline(time.Now().Add(patience)))
	x.request(x.xtest, fakeInput, [32]byte{press, code})
	x.request(x.xtest, fakeInput, [32]byte{press + 1, code})
}

// answers pings a window as a window manager does, and reports whether it answers before it exits or patience runs out.
// GLFW answers on the UI thread, in turn with the other events, so all earlier input has then been handled.
func (x *xClient) answers(w *window) bool {
	id, err := strconv.ParseUint(w.id, 10, 32)
	x.must(err)
	x.sent++
	const toItsOwner, inWords = 0, 32 << 8
	x.must(x.server.SetDeadline(time.Now().Add(patience)))
	x.request(xSendEvent, 0, []uint32{
		uint32(id), toItsOwner,
		xClientMessage | inWords, uint32(id), x.protocols, x.ping, x.sent, uint32(id), 0, 0,
	})

	answered := make(chan bool, 1)
	go func() { answered <- x.awaitAnswer() }()
	select {
	case ok := <-answered:
		return ok
	case <-w.exited:
		x.must(x.server.SetReadDeadline(time.Now()))
		<-answered
		return false
	}
}

func (x *xClient) awaitAnswer() bool {
	for event := make([]byte, 32); ; {
		if _, err := io.ReadFull(x.server, event); err != nil {
			return false
		}
		if event[0] == xClientMessage|xSentByClient && xOrder.Uint32(event[12:]) == x.ping && xOrder.Uint32(event[16:]) == x.sent {
			return true
		}
	}
}
