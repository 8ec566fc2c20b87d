//go:build !windows && !darwin && !ci && !android && !mobile && !wasm && (wayland || (linux && !x11))

package desk

/*
#cgo linux LDFLAGS: -lwayland-client -lxkbcommon
#cgo !linux pkg-config: wayland-client xkbcommon
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

// GLFW keeps its keymap to itself, so the seat is asked for another keyboard, of which only the keymap is used.
// Its events come through GLFW's own loop.
static struct xkb_keymap *keymap;
static struct wl_seat *seat;
static struct wl_keyboard *keyboard;

static void onKeymap(void *data, struct wl_keyboard *k, uint32_t format, int32_t fd, uint32_t size) {
	char *text = format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1 ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0) : MAP_FAILED;
	close(fd);
	if (text == MAP_FAILED) return;
	struct xkb_context *context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
	xkb_keymap_unref(keymap);
	keymap = context ? xkb_keymap_new_from_buffer(context, text, strnlen(text, size), XKB_KEYMAP_FORMAT_TEXT_V1, 0) : NULL;
	xkb_context_unref(context);
	munmap(text, size);
}
static void onEnter(void *data, struct wl_keyboard *k, uint32_t serial, struct wl_surface *surface, struct wl_array *keys) {}
static void onLeave(void *data, struct wl_keyboard *k, uint32_t serial, struct wl_surface *surface) {}
static void onKey(void *data, struct wl_keyboard *k, uint32_t serial, uint32_t time, uint32_t key, uint32_t state) {}
static void onModifiers(void *data, struct wl_keyboard *k, uint32_t serial, uint32_t held, uint32_t latched, uint32_t locked, uint32_t group) {}
static const struct wl_keyboard_listener keyboardListener = {onKeymap, onEnter, onLeave, onKey, onModifiers};

static void onCapabilities(void *data, struct wl_seat *s, uint32_t capabilities) {
	if (capabilities & WL_SEAT_CAPABILITY_KEYBOARD && !keyboard) {
		keyboard = wl_seat_get_keyboard(s);
		wl_keyboard_add_listener(keyboard, &keyboardListener, NULL);
	} else if (!(capabilities & WL_SEAT_CAPABILITY_KEYBOARD) && keyboard) {
		wl_keyboard_destroy(keyboard);
		keyboard = NULL;
	}
}
static const struct wl_seat_listener seatListener = {onCapabilities};

static void onGlobal(void *data, struct wl_registry *registry, uint32_t name, const char *interface, uint32_t version) {
	if (!seat && strcmp(interface, wl_seat_interface.name) == 0) { // the first, as GLFW takes it
		seat = wl_registry_bind(registry, name, &wl_seat_interface, 1);
		wl_seat_add_listener(seat, &seatListener, NULL);
	}
}
static void onGlobalRemoved(void *data, struct wl_registry *registry, uint32_t name) {}
static const struct wl_registry_listener registryListener = {onGlobal, onGlobalRemoved};

static void watchKeymap(struct wl_display *display) {
	wl_registry_add_listener(wl_display_get_registry(display), &registryListener, NULL);
}

static uint32_t keysymAt(int scanCode) {
	const xkb_keysym_t *keysyms;
	return keymap && xkb_keymap_key_get_syms_by_level(keymap, scanCode + 8, 0, 0, &keysyms) == 1 ? keysyms[0] : 0;
}
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.4/glfw"
)

func init() {
	keysymFinders[glfw.PlatformWayland] = func() func(int) uint32 {
		C.watchKeymap((*C.struct_wl_display)(unsafe.Pointer(glfw.GetWaylandDisplay())))
		return func(scanCode int) uint32 { return uint32(C.keysymAt(C.int(scanCode))) }
	}
}
