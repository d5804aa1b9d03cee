BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('3a7fd4d5-36b5-45e3-b733-8866109ebe8e','1',1798284335000,1798284335000,'crashbot');
CREATE TABLE crashbot_crashes (
	repository_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	installation BIGINT, 
	signature_digest TEXT NOT NULL, 
	resolved BOOLEAN NOT NULL, 
	PRIMARY KEY (repository_id, number)
);
INSERT INTO "crashbot_crashes" VALUES(1,1,1,'a836099df19f4211e59168b3b9d10aa5',0);
INSERT INTO "crashbot_crashes" VALUES(1,2,1,'997553dee63e10df3b6e70011c80e5e4',0);
INSERT INTO "crashbot_crashes" VALUES(1,3,1,'57df2696502696e4d066a899d7d7cb41',0);
INSERT INTO "crashbot_crashes" VALUES(29,1,2,'a836099df19f4211e59168b3b9d10aa5',0);
INSERT INTO "crashbot_crashes" VALUES(44,1,1,'a836099df19f4211e59168b3b9d10aa5',0);
INSERT INTO "crashbot_crashes" VALUES(44,2,1,'997553dee63e10df3b6e70011c80e5e4',0);
INSERT INTO "crashbot_crashes" VALUES(44,3,1,'57df2696502696e4d066a899d7d7cb41',0);
INSERT INTO "crashbot_crashes" VALUES(72,1,3,'a836099df19f4211e59168b3b9d10aa5',0);
INSERT INTO "crashbot_crashes" VALUES(87,1,1,'a836099df19f4211e59168b3b9d10aa5',0);
INSERT INTO "crashbot_crashes" VALUES(87,2,1,'997553dee63e10df3b6e70011c80e5e4',0);
INSERT INTO "crashbot_crashes" VALUES(87,3,1,'57df2696502696e4d066a899d7d7cb41',0);
INSERT INTO "crashbot_crashes" VALUES(115,1,4,'a836099df19f4211e59168b3b9d10aa5',0);
INSERT INTO "crashbot_crashes" VALUES(130,1,1,'26f7296b6658f0a3fcdd52030f2e9852',1);
INSERT INTO "crashbot_crashes" VALUES(130,2,1,'a836099df19f4211e59168b3b9d10aa5',0);
INSERT INTO "crashbot_crashes" VALUES(130,3,1,'6f00c9a72fc48503433b054f7bdf2445',0);
INSERT INTO "crashbot_crashes" VALUES(130,4,1,'0cf3fde2a080e636f69306b843e866d9',0);
INSERT INTO "crashbot_crashes" VALUES(130,5,1,'b83f359033736359dc093556d9d45a30',0);
CREATE TABLE crashbot_files (
	repository_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	installation BIGINT, 
	url_digest TEXT NOT NULL, 
	texts TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (repository_id, number, url_digest)
);
INSERT INTO "crashbot_files" VALUES(130,2,1,'e05652b5d724c39b7323c52de1f90fad','["http://127.0.0.1:1/user-attachments/files/140/train.log", [{"name": "train.log", "text": "\u8bfb\u53d6\u6570\u636e\nstep 1\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n", "line_numbers": null, "image": false, "problem": null}]]',1800876338);
CREATE TABLE crashbot_issues (
	repository_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	installation BIGINT, 
	repository TEXT NOT NULL, 
	memory TEXT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (repository_id, number)
);
INSERT INTO "crashbot_issues" VALUES(1,1,1,'acme/failed','{"opened_at":"2026-12-26T11:25:36.797806Z","comment_id":3,"labels":{"own":["cuda","crash","out-of-memory","needs-info"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284336);
INSERT INTO "crashbot_issues" VALUES(1,2,1,'acme/failed','{"opened_at":"2026-12-26T11:25:37.089306Z","comment_id":17,"labels":{"own":["python","crash"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(1,3,1,'acme/failed','{"opened_at":"2026-12-26T11:25:37.208124Z","comment_id":24,"labels":{"own":["python","crash"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(29,1,2,'left-failed/widgets','{"opened_at":"2026-12-26T11:25:37.292872Z","comment_id":31,"labels":{"own":["cuda","crash","out-of-memory","needs-info"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(44,1,1,'acme/delayed','{"opened_at":"2026-12-26T11:25:37.415106Z","comment_id":46,"labels":{"own":["cuda","crash","out-of-memory","needs-info"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(44,2,1,'acme/delayed','{"opened_at":"2026-12-26T11:25:37.495685Z","comment_id":60,"labels":{"own":["python","crash"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(44,3,1,'acme/delayed','{"opened_at":"2026-12-26T11:25:37.564336Z","comment_id":67,"labels":{"own":["python","crash"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(72,1,3,'left-delayed/widgets','{"opened_at":"2026-12-26T11:25:37.632980Z","comment_id":74,"labels":{"own":["cuda","crash","out-of-memory","needs-info"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(87,1,1,'acme/waiting','{"opened_at":"2026-12-26T11:25:37.710385Z","comment_id":89,"labels":{"own":["cuda","crash","out-of-memory","needs-info"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(87,2,1,'acme/waiting','{"opened_at":"2026-12-26T11:25:37.780933Z","comment_id":103,"labels":{"own":["python","crash"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(87,3,1,'acme/waiting','{"opened_at":"2026-12-26T11:25:37.854537Z","comment_id":110,"labels":{"own":["python","crash"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(115,1,4,'left-waiting/widgets','{"opened_at":"2026-12-26T11:25:37.937939Z","comment_id":117,"labels":{"own":["cuda","crash","out-of-memory","needs-info"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284337);
INSERT INTO "crashbot_issues" VALUES(130,1,1,'acme/widgets','{"opened_at":"2026-12-26T11:25:38.014948Z","comment_id":132,"labels":{"own":["python","crash"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284338);
INSERT INTO "crashbot_issues" VALUES(130,2,1,'acme/widgets','{"opened_at":"2026-12-26T11:25:38.275742Z","comment_id":142,"labels":{"own":["cuda","crash","out-of-memory","needs-info"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"cuda.memory.pytorch","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284338);
INSERT INTO "crashbot_issues" VALUES(130,3,1,'acme/widgets','{"opened_at":"2026-12-26T11:25:38.363774Z","comment_id":155,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{},"answered_command":0,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284338);
INSERT INTO "crashbot_issues" VALUES(130,4,1,'acme/widgets','{"opened_at":"2026-12-26T11:25:38.495879Z","comment_id":161,"labels":{"own":["crash","python"],"changing":[],"shared":[],"barred":[]},"commands":{"166":"mute"},"answered_command":166,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":[]}',1798284338);
INSERT INTO "crashbot_issues" VALUES(130,5,1,'acme/widgets','{"opened_at":"2026-12-26T11:25:38.706445Z","comment_id":null,"labels":{"own":[],"changing":[],"shared":[],"barred":[]},"commands":{"173":"wrong"},"answered_command":173,"rule":"python.import.missing-module","shadow":false,"thumbs":[0,0],"wrong_rules":["python.import.missing-module"]}',1798284338);
CREATE TABLE crashbot_marks (
	name TEXT NOT NULL, 
	value BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "crashbot_marks" VALUES('schema',1);
INSERT INTO "crashbot_marks" VALUES('deliveries-checked-until',1798284035);
CREATE TABLE crashbot_replicas (
	id TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('B2F2F973D3E57E3ABBA3D487B536B7D2','reply',NULL,64,NULL,NULL,1,1,1.0,1798284335000,1798284335703,'crashbot',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('17D1A01E72EA70685237F5DE0B5E0537','logs',NULL,8,NULL,NULL,1,1,1.0,1798284335000,1798284335729,'crashbot',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('8052F6A9385D16CCBBB3B04D1C4BFA26','images',NULL,4,NULL,NULL,1,1,1.0,1798284335000,1798284335736,'crashbot',1,NULL,NULL,NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('1-abd02b9197b2d80dab6e','{"namedArgs":{},"positionalArgs":[{"id":"1-abd02b9197b2d80dab6e","delivery":"71c666ea-9cf1-484a-89a7-a130f144c960","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":5,"issue_id":167,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284338.6665509,"stage":"reply","failures":0,"delay":0.0}]}',1798284338000);
INSERT INTO "workflow_input" VALUES('1-39f2eddb58980abf9c62','{"namedArgs":{},"positionalArgs":[{"id":"1-39f2eddb58980abf9c62","delivery":"4d8429f1-21f0-4b2d-922c-e0c7c9c2f627","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":5,"issue_id":167,"type":"issue","opened":false,"private":false,"comment_id":173,"new_lines":[]},"received_at":1798284338.7471855,"stage":"reply","failures":0,"delay":0.0}]}',1798284338000);
INSERT INTO "workflow_input" VALUES('1-521f4f681212f34ad289','{"namedArgs":{},"positionalArgs":[{"id":"1-521f4f681212f34ad289","delivery":"b2eeb552-a5e9-491d-9291-27459b8eaf40","event":{"installation":1,"repository_id":1,"repository":"acme/failed","number":3,"issue_id":23,"type":"status","gone":false},"received_at":1798284338.8407328,"stage":"reply","failures":0,"delay":0.0}]}',1798284338000);
INSERT INTO "workflow_input" VALUES('1-611dfd40af949ee856f0','{"namedArgs":{},"positionalArgs":[{"id":"1-611dfd40af949ee856f0","delivery":"3820f4f3-b6bc-4b55-869f-bb569d8b4efb","event":{"installation":1,"repository_id":1,"repository":"acme/failed","number":1,"issue_id":2,"type":"issue","opened":false,"private":false,"comment_id":null,"new_lines":[0]},"received_at":1798284338.839125,"stage":"reply","failures":0,"delay":0.0}]}',1798284338000);
INSERT INTO "workflow_input" VALUES('1-7441395717c3bd2ff7d1','{"namedArgs":{},"positionalArgs":[{"id":"1-7441395717c3bd2ff7d1","delivery":"8c50a733-515a-4b64-a85a-c5460e361800","event":{"installation":1,"repository_id":1,"repository":"acme/failed","number":2,"issue_id":16,"type":"removal","label":"crash","comment_id":null,"comment_author":null},"received_at":1798284338.8399837,"stage":"reply","failures":0,"delay":0.0}]}',1798284338000);
INSERT INTO "workflow_input" VALUES('1-14c55259fd0307bbda19','{"namedArgs":{},"positionalArgs":[{"id":"1-14c55259fd0307bbda19","delivery":"c7679a97-cff4-4b98-83d1-fb019e92b275","event":{"installation":1,"repository_id":1,"repository":"acme/failed","number":4,"issue_id":177,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284338.843486,"stage":"reply","failures":0,"delay":0.0}]}',1798284338000);
INSERT INTO "workflow_input" VALUES('1-f919b4476c164339cc4b','{"namedArgs":{},"positionalArgs":[{"id":"1-f919b4476c164339cc4b","delivery":"65eb9e7f-d0f4-43ad-87be-ed9a3771da3c","event":{"type":"config","installation":1,"repository_id":1,"repository":"acme/failed","commit":"25293f2761d658cc70c19515861842d712751bdc"},"received_at":1798284338.8453858,"stage":"reply","failures":0,"delay":0.0}]}',1798284338000);
INSERT INTO "workflow_input" VALUES('2-194f72a28ad2593fb47f','{"namedArgs":{},"positionalArgs":[{"id":"2-194f72a28ad2593fb47f","delivery":"1417f4b3-8b20-4c2d-ae34-3e11f26ebf90","event":{"type":"uninstall","installation":2,"repository_ids":[],"whole":true},"received_at":1798284338.8459728,"stage":"reply","failures":0,"delay":0.0}]}',1798284338000);
INSERT INTO "workflow_input" VALUES('1-5cfa2e81618c53942c5d','{"namedArgs":{},"positionalArgs":[{"id":"1-5cfa2e81618c53942c5d","delivery":"f1c10f5c-a8c7-4dbe-a28d-4cdfa28241ed","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":1,"issue_id":45,"type":"issue","opened":false,"private":false,"comment_id":null,"new_lines":[0]},"received_at":1798284339.0941753,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-5670d7c7303c533a7d56','{"namedArgs":{},"positionalArgs":[{"id":"1-5670d7c7303c533a7d56","delivery":"c0f0dd1a-ec2f-4dc1-b287-429b0a97ba21","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":2,"issue_id":59,"type":"removal","label":"crash","comment_id":null,"comment_author":null},"received_at":1798284339.0971615,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-b892a9167fa6ac7bd684','{"namedArgs":{},"positionalArgs":[{"id":"1-b892a9167fa6ac7bd684","delivery":"37862385-7fbb-4f2f-ae49-3f7aeab0ddbb","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":4,"issue_id":180,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284339.0999348,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-d6d141d7b24098533a97','{"namedArgs":{},"positionalArgs":[{"id":"1-d6d141d7b24098533a97","delivery":"5d83cf0e-6a69-4b12-a5e1-7388f2138644","event":{"type":"config","installation":1,"repository_id":44,"repository":"acme/delayed","commit":"aee544ceddfe7ab69a02f82bdf8ce6ea3862ff02"},"received_at":1798284339.1008582,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-e323935b34cfc30735ea','{"namedArgs":{},"positionalArgs":[{"id":"1-e323935b34cfc30735ea","delivery":"07ce4b6a-7f01-4650-9014-1faba675e1ed","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":3,"issue_id":66,"type":"status","gone":false},"received_at":1798284339.0987961,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('3-fc7779d9712264e3bee0','{"namedArgs":{},"positionalArgs":[{"id":"3-fc7779d9712264e3bee0","delivery":"c6b97157-4bb8-4a91-9d75-cec95eac5603","event":{"type":"uninstall","installation":3,"repository_ids":[],"whole":true},"received_at":1798284339.101327,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-5cfa2e81618c53942c5d.1','{"namedArgs":{},"positionalArgs":[{"id":"1-5cfa2e81618c53942c5d.1","delivery":"f1c10f5c-a8c7-4dbe-a28d-4cdfa28241ed","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":1,"issue_id":45,"type":"issue","opened":false,"private":false,"comment_id":null,"new_lines":[0]},"received_at":1798284339.0941753,"stage":"reply","failures":0,"delay":636.6107213544524}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-d6d141d7b24098533a97.1','{"namedArgs":{},"positionalArgs":[{"id":"1-d6d141d7b24098533a97.1","delivery":"5d83cf0e-6a69-4b12-a5e1-7388f2138644","event":{"type":"config","installation":1,"repository_id":44,"repository":"acme/delayed","commit":"aee544ceddfe7ab69a02f82bdf8ce6ea3862ff02"},"received_at":1798284339.1008582,"stage":"reply","failures":0,"delay":640.7396340358025}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-5670d7c7303c533a7d56.1','{"namedArgs":{},"positionalArgs":[{"id":"1-5670d7c7303c533a7d56.1","delivery":"c0f0dd1a-ec2f-4dc1-b287-429b0a97ba21","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":2,"issue_id":59,"type":"removal","label":"crash","comment_id":null,"comment_author":null},"received_at":1798284339.0971615,"stage":"reply","failures":0,"delay":637.7889758773767}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-b892a9167fa6ac7bd684.1','{"namedArgs":{},"positionalArgs":[{"id":"1-b892a9167fa6ac7bd684.1","delivery":"37862385-7fbb-4f2f-ae49-3f7aeab0ddbb","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":4,"issue_id":180,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284339.0999348,"stage":"reply","failures":0,"delay":615.1705020257687}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-e323935b34cfc30735ea.1','{"namedArgs":{},"positionalArgs":[{"id":"1-e323935b34cfc30735ea.1","delivery":"07ce4b6a-7f01-4650-9014-1faba675e1ed","event":{"installation":1,"repository_id":44,"repository":"acme/delayed","number":3,"issue_id":66,"type":"status","gone":false},"received_at":1798284339.0987961,"stage":"reply","failures":0,"delay":600.6604056330654}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('3-fc7779d9712264e3bee0.1','{"namedArgs":{},"positionalArgs":[{"id":"3-fc7779d9712264e3bee0.1","delivery":"c6b97157-4bb8-4a91-9d75-cec95eac5603","event":{"type":"uninstall","installation":3,"repository_ids":[],"whole":true},"received_at":1798284339.101327,"stage":"reply","failures":0,"delay":637.0299692980285}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-93cf047611d696a71f7c','{"namedArgs":{},"positionalArgs":[{"id":"1-93cf047611d696a71f7c","delivery":"d8cf2747-b78c-447e-930d-967196ed4976","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":6,"issue_id":182,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284339.3076339,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-0c39ee75dd14a91085d9','{"namedArgs":{},"positionalArgs":[{"id":"1-0c39ee75dd14a91085d9","delivery":"4db9d7fd-cbd5-4bf0-9ba6-ac905d2a8b5c","event":{"installation":1,"repository_id":87,"repository":"acme/waiting","number":1,"issue_id":88,"type":"issue","opened":false,"private":false,"comment_id":null,"new_lines":[0]},"received_at":1798284339.8796813,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-1f75d7bd85d83fa9863f','{"namedArgs":{},"positionalArgs":[{"id":"1-1f75d7bd85d83fa9863f","delivery":"a5b0f422-b50f-414c-bfe5-53e30f43134b","event":{"type":"config","installation":1,"repository_id":87,"repository":"acme/waiting","commit":"cfa2ed2aac6d61f44ca9cba73e1e8946b7cd7d22"},"received_at":1798284339.8819182,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-209592e40ba0c5e9d486','{"namedArgs":{},"positionalArgs":[{"id":"1-209592e40ba0c5e9d486","delivery":"a1dde62b-6ae4-4330-998b-8e1dcf282c76","event":{"installation":1,"repository_id":87,"repository":"acme/waiting","number":4,"issue_id":184,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284339.881396,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-20cfd17939f37f8b63a0','{"namedArgs":{},"positionalArgs":[{"id":"1-20cfd17939f37f8b63a0","delivery":"6810e17f-0b84-4a85-8086-65fc03d53eeb","event":{"installation":1,"repository_id":87,"repository":"acme/waiting","number":2,"issue_id":102,"type":"removal","label":"crash","comment_id":null,"comment_author":null},"received_at":1798284339.8803282,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-8c11f60cf6a92b964243','{"namedArgs":{},"positionalArgs":[{"id":"1-8c11f60cf6a92b964243","delivery":"99b069b5-404d-4e1b-9f91-4f8860815e91","event":{"installation":1,"repository_id":87,"repository":"acme/waiting","number":3,"issue_id":109,"type":"status","gone":false},"received_at":1798284339.8808987,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-c85aa1e5a3c741ac5488.1','{"namedArgs":{},"positionalArgs":[{"id":"1-c85aa1e5a3c741ac5488.1","delivery":"d2715489-4881-4353-b723-61c12746ae3a","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":8,"issue_id":188,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284339.883415,"stage":"images","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('1-c9263199c3e9b5c6be92.1','{"namedArgs":{},"positionalArgs":[{"id":"1-c9263199c3e9b5c6be92.1","delivery":"152fc489-c047-46d8-8e70-bc87f798222e","event":{"installation":1,"repository_id":130,"repository":"acme/widgets","number":7,"issue_id":187,"type":"issue","opened":true,"private":false,"comment_id":null,"new_lines":[]},"received_at":1798284339.8829052,"stage":"logs","failures":0,"delay":0.0}]}',1798284339000);
INSERT INTO "workflow_input" VALUES('4-1ae764cf306caa3af392','{"namedArgs":{},"positionalArgs":[{"id":"4-1ae764cf306caa3af392","delivery":"d029f920-59ab-48f4-b4fc-5d882b2115e3","event":{"type":"uninstall","installation":4,"repository_ids":[],"whole":true},"received_at":1798284339.8823128,"stage":"reply","failures":0,"delay":0.0}]}',1798284339000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('1-abd02b9197b2d80dab6e','null',NULL,1798284338000);
INSERT INTO "workflow_output" VALUES('1-39f2eddb58980abf9c62','null',NULL,1798284338000);
INSERT INTO "workflow_output" VALUES('1-611dfd40af949ee856f0',NULL,'{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}',1798284338000);
INSERT INTO "workflow_output" VALUES('1-521f4f681212f34ad289',NULL,'{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}',1798284338000);
INSERT INTO "workflow_output" VALUES('1-7441395717c3bd2ff7d1',NULL,'{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}',1798284338000);
INSERT INTO "workflow_output" VALUES('1-14c55259fd0307bbda19',NULL,'{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}',1798284338000);
INSERT INTO "workflow_output" VALUES('1-f919b4476c164339cc4b',NULL,'{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}',1798284338000);
INSERT INTO "workflow_output" VALUES('2-194f72a28ad2593fb47f',NULL,'{"name":"JobFailed","message":"GitHubError: GitHub answered 502","code":null}',1798284338000);
INSERT INTO "workflow_output" VALUES('1-5cfa2e81618c53942c5d','null',NULL,1798284339000);
INSERT INTO "workflow_output" VALUES('1-d6d141d7b24098533a97','null',NULL,1798284339000);
INSERT INTO "workflow_output" VALUES('1-b892a9167fa6ac7bd684','null',NULL,1798284339000);
INSERT INTO "workflow_output" VALUES('1-5670d7c7303c533a7d56','null',NULL,1798284339000);
INSERT INTO "workflow_output" VALUES('3-fc7779d9712264e3bee0','null',NULL,1798284339000);
INSERT INTO "workflow_output" VALUES('1-e323935b34cfc30735ea','null',NULL,1798284339000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('1-abd02b9197b2d80dab6e','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284338000,1798284338000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284338000,NULL,0,'1:reply:7',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284338000,'null',NULL,NULL,0,'crashbot','b9636ae0-97e4-4e76-9af4-a9a2186e0dd8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-39f2eddb58980abf9c62','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284338000,1798284338000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284338000,NULL,0,'1:reply:7',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284338000,'null',NULL,NULL,0,'crashbot','be61bf3c-8025-41f9-8cbf-5517ea0468e5',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-521f4f681212f34ad289','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284338000,1798284338000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284338000,NULL,0,'1:reply:4',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284338000,'null',NULL,NULL,0,'crashbot','e9d6a6c0-f24a-4fa0-a2a9-b59e2fe64d94',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-611dfd40af949ee856f0','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284338000,1798284338000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284338000,NULL,0,'1:reply:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284338000,'null',NULL,NULL,0,'crashbot','0150740a-73a9-4a62-babd-8940fd4126be',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-7441395717c3bd2ff7d1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284338000,1798284338000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284338000,NULL,0,'1:reply:3',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284338000,'null',NULL,NULL,0,'crashbot','210e38e8-5340-4294-ac03-bcb8535d5bc9',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-14c55259fd0307bbda19','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284338000,1798284338000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284338000,NULL,0,'1:reply:5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284338000,'null',NULL,NULL,0,'crashbot','c5289c2f-9bd0-4861-bf37-c4880de9f641',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-f919b4476c164339cc4b','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284338000,1798284338000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284338000,NULL,0,'1:other',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284338000,'null',NULL,NULL,0,'crashbot','64c39ff1-6c75-4008-9a37-f4399852b062',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('2-194f72a28ad2593fb47f','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284338000,1798284338000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284338000,NULL,0,'2:other',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284338000,'null',NULL,NULL,0,'crashbot','25c0341c-40d0-4937-9384-af7cb69e8bfd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-5cfa2e81618c53942c5d','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284339000,1798284339000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284339000,NULL,0,'1:reply:13',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284339000,'null',NULL,NULL,0,'crashbot','3ed316e8-f623-48a5-a3e8-f7831d873681',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-5670d7c7303c533a7d56','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284339000,1798284339000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284339000,NULL,0,'1:reply:14',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284339000,'null',NULL,NULL,0,'crashbot','ef099131-ae1a-45a8-a379-b7e53470efb6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-b892a9167fa6ac7bd684','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284339000,1798284339000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284339000,NULL,0,'1:reply:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284339000,'null',NULL,NULL,0,'crashbot','68bfe63b-eb3e-4210-862a-245457a90087',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-d6d141d7b24098533a97','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284339000,1798284339000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284339000,NULL,0,'1:other',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284339000,'null',NULL,NULL,0,'crashbot','0b331327-b129-4539-a369-9bbd94948e50',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-e323935b34cfc30735ea','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284339000,1798284339000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284339000,NULL,0,'1:reply:15',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284339000,'null',NULL,NULL,0,'crashbot','20caf247-e19b-420b-8419-76f3555176fa',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('3-fc7779d9712264e3bee0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284339000,1798284339000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284339000,NULL,0,'3:other',NULL,NULL,NULL,'portable_json',NULL,0,0,1798284339000,'null',NULL,NULL,0,'crashbot','6438f955-2f85-43a7-a1ba-164d13314a4b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-5cfa2e81618c53942c5d.1','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:reply:13',NULL,NULL,NULL,'portable_json',1798284975790,0,0,NULL,'null',NULL,NULL,0,'crashbot','4a891090-78c9-4a2a-8e05-0f2a3e6b8156',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-d6d141d7b24098533a97.1','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:other',NULL,NULL,NULL,'portable_json',1798284979924,0,0,NULL,'null',NULL,NULL,0,'crashbot','61816372-97cd-4cb4-9a99-79ded622bd11',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-5670d7c7303c533a7d56.1','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:reply:14',NULL,NULL,NULL,'portable_json',1798284976999,0,0,NULL,'null',NULL,NULL,0,'crashbot','0b93bc65-5a00-422d-b936-1f6e4af06099',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-b892a9167fa6ac7bd684.1','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:reply:0',NULL,NULL,NULL,'portable_json',1798284954383,0,0,NULL,'null',NULL,NULL,0,'crashbot','864d626f-8627-46b8-9d82-1ec0e87b2e54',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-e323935b34cfc30735ea.1','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:reply:15',NULL,NULL,NULL,'portable_json',1798284939885,0,0,NULL,'null',NULL,NULL,0,'crashbot','96854ea2-3a87-47ea-9955-30dbcc4381fc',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('3-fc7779d9712264e3bee0.1','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'3:other',NULL,NULL,NULL,'portable_json',1798284976257,0,0,NULL,'null',NULL,NULL,0,'crashbot','50bfa0be-919c-4bb7-a760-6eff82b0b228',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-93cf047611d696a71f7c','PENDING','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798284339000,1798284339000,'1',NULL,NULL,NULL,1,'reply',NULL,NULL,NULL,1798284339000,NULL,0,'1:reply:8',NULL,'9662c017-c19f-40cf-bc1d-be06bb87e79a',NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','7ed717c4-b951-44b7-8b3a-e6ac694b12f3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-0c39ee75dd14a91085d9','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:reply:8',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','a71e3ec6-adce-406a-9300-9e3b8f4eb8ac',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-1f75d7bd85d83fa9863f','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:other',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','f72a0e80-6c17-4bfd-9481-70f7944fce9b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-209592e40ba0c5e9d486','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:reply:11',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','08bc32f9-dff9-4a4a-b403-07ad4ea810c7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-20cfd17939f37f8b63a0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:reply:9',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','1c4bb0cd-ba16-4247-9588-cd4cec3b3ef7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-8c11f60cf6a92b964243','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'1:reply:10',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','2b8226b4-76e9-4565-9ebd-9e8bfed5ad54',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-c85aa1e5a3c741ac5488.1','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'images',NULL,NULL,NULL,NULL,NULL,0,'1:images:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','b1b93007-0c1c-418d-a6d9-ffdec3fadf1b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1-c9263199c3e9b5c6be92.1','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'logs',NULL,NULL,NULL,NULL,NULL,0,'1:logs:1',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','81771a06-2fe6-41a9-aab3-b31dfb0e96ed',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4-1ae764cf306caa3af392','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798284339000,1798284339000,'1',NULL,NULL,NULL,0,'reply',NULL,NULL,NULL,NULL,NULL,0,'4:other',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'crashbot','bb4f6bb8-9a56-4426-bf51-1e6fad488919',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX ix_crashbot_issues_installation ON crashbot_issues (installation);
CREATE INDEX ix_crashbot_crashes_installation ON crashbot_crashes (installation);
CREATE INDEX crashbot_crashes_by_signature ON crashbot_crashes (repository_id, signature_digest);
CREATE INDEX ix_crashbot_files_expires_at ON crashbot_files (expires_at);
CREATE INDEX ix_crashbot_files_installation ON crashbot_files (installation);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
COMMIT;
