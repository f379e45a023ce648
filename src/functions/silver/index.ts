// These tables have no function of their own. Loading them puts them in RULETABLE and opens them to house rules.
import "../../rules/silver/budget";
import "../../rules/silver/building";
import "../../rules/silver/confidence";
import "../../rules/silver/demesne";
import "../../rules/silver/events";
import "../../rules/silver/fishing";
import "../../rules/silver/mines";
import "../../rules/silver/people";
import "../../rules/silver/staff";
import "../../rules/silver/tax";
import "../../rules/silver/tolls";
import "../../rules/silver/traits";
import "../../rules/silver/troops";
import "../../rules/silver/visitors";
