FROM docker.io/fyneio/fyne-cross-images:freebsd-amd64

# On FreeBSD too, oto plays through ALSA's library. The system being built for is unpacked in /freebsd.
RUN pkg fetch --yes --output /tmp/alsa alsa-lib \
    && find /tmp/alsa -type f -name '*.pkg' -exec bsdtar -xf {} -C /freebsd ';' \
    && rm -r /tmp/alsa \
    && pkg-config --exists alsa
