// LeakSanitizer can suppress what the graphics driver leaves behind only while the driver is still loaded.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
