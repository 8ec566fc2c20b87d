// Under LD_PRELOAD, makes each FIFO named eventN in $FAKE_INPUT look like an Xbox 360 pad in /dev/input.
// The FIFO takes the kernel's input_event records. One poll reads up to an EV_SYN, so no press is missed.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static char pads[1024];

static int isPad(int fd) { return fd >= 0 && fd < (int)sizeof pads && pads[fd]; }

static const char *moved(const char *path, char *buffer) {
	const char devices[] = "/dev/input";
	if (strncmp(path, devices, strlen(devices)) != 0) return path;
	snprintf(buffer, PATH_MAX, "%s%s", getenv("FAKE_INPUT"), path + strlen(devices));
	return buffer;
}

DIR *opendir(const char *path) {
	char buffer[PATH_MAX];
	return REAL(opendir)(moved(path, buffer));
}

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
	char buffer[PATH_MAX];
	return REAL(inotify_add_watch)(fd, moved(path, buffer), mask);
}

int open(const char *path, int flags, ...) {
	va_list rest;
	va_start(rest, flags);
	int mode = va_arg(rest, int);
	va_end(rest);
	char buffer[PATH_MAX];
	const char *real = moved(path, buffer);
	// Opened for writing too, a FIFO never comes to its end.
	int fd = REAL(open)(real, real == path ? flags : O_RDWR | O_NONBLOCK, mode);
	if (fd >= 0 && fd < (int)sizeof pads) pads[fd] = real != path;
	return fd;
}

int close(int fd) {
	if (isPad(fd)) pads[fd] = 0;
	return syscall(SYS_close, fd);
}

ssize_t read(int fd, void *into, size_t size) {
	ssize_t got = syscall(SYS_read, fd, into, size);
	if (isPad(fd) && got == sizeof(struct input_event) && ((struct input_event *)into)->type == EV_SYN) {
		errno = EAGAIN;
		return -1;
	}
	return got;
}

static void set(char *bits, int bit) { bits[bit / 8] |= 1 << bit % 8; }

int ioctl(int fd, unsigned long request, ...) {
	va_list rest;
	va_start(rest, request);
	void *answer = va_arg(rest, void *);
	va_end(rest);
	if (!isPad(fd) || _IOC_TYPE(request) != 'E') return syscall(SYS_ioctl, fd, request, answer);

	const int buttons[] = {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR};
	const int number = _IOC_NR(request), axis = number - _IOC_NR(EVIOCGABS(0));
	memset(answer, 0, _IOC_SIZE(request));
	if (request == EVIOCGID) {
		*(struct input_id *)answer = (struct input_id){BUS_USB, 0x45e, 0x28e, 0x110};
	} else if (number == _IOC_NR(EVIOCGNAME(0))) {
		strcpy(answer, "Fake pad");
	} else if (number == _IOC_NR(EVIOCGBIT(0, 0))) {
		set(answer, EV_KEY), set(answer, EV_ABS);
	} else if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
		for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) set(answer, buttons[i]);
	} else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
		for (int i = ABS_X; i <= ABS_RZ; i++) set(answer, i);
		set(answer, ABS_HAT0X), set(answer, ABS_HAT0Y);
	} else if (axis == ABS_Z || axis == ABS_RZ) {
		*(struct input_absinfo *)answer = (struct input_absinfo){.maximum = 255};
	} else if (axis >= ABS_X && axis <= ABS_RZ) {
		*(struct input_absinfo *)answer = (struct input_absinfo){.minimum = -32768, .maximum = 32767};
	}
	return 0;
}
