#include <leyline/widgets.h>
