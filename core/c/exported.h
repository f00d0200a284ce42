#pragma once

#define SHOTGLASS_EXPORTS
#include <shotglass/shotglass.h>
